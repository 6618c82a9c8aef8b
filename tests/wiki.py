"""Where the real wiki is, and what it holds."""

import subprocess
import sys
import tomllib
from io import StringIO
from pathlib import Path
from typing import NamedTuple

from bs4 import BeautifulSoup
from mkdocs.utils.yaml import yaml_load
from selectolax.lexbor import LexborHTMLParser

ROOT = Path(__file__).parent.parent
BIN = Path(sys.executable).parent
CURRICULUM = tomllib.loads(
    (ROOT / "tests/site/worked-numbers.toml").read_text()
)
NAV = yaml_load(StringIO((ROOT / "mkdocs.yml").read_text()))["nav"]
CONCEPTS = sorted(
    path.relative_to(ROOT / "docs").with_suffix("").as_posix()
    for path in ROOT.glob("docs/*/*.md")
    if "\nprerequisites:" in path.read_text().partition("\n# ")[0]
)
LABS = sorted(f"labs/{path.stem}" for path in ROOT.glob("docs/labs/*.ipynb"))
ADDRESSES = [f"{lab}/" for lab in LABS] + sorted(
    f"{path.relative_to(ROOT / 'docs').with_suffix('')}/".removesuffix(
        "index/"
    )
    for path in ROOT.glob("docs/**/*.md")
)


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout[-3000:] + done.stderr[-3000:]
    return done.stdout


def content(site, slug):
    """The page's content, parsed quickly enough to go through every page."""
    html = (site / slug / "index.html").read_text()
    return LexborHTMLParser(html).css_first("article")


def article(site, slug):
    """The same, easier to search but slow, and without the formulas' parts."""
    page = content(site, slug)
    page.strip_tags(["use", "path", "math"])
    return BeautifulSoup(page.html, "html.parser").article


class Block(NamedTuple):
    slug: str
    kind: str
    name: str
    code: str  # as the page shows it
    script: str  # as the copy button gives it
    call: str  # what the editor adds to try a function
    runnable: bool

    @property
    def title(self):
        return f"{self.slug}: {self.kind} {self.name}"

    @property
    def printed(self):
        """The output that the page shows, as the script prints it."""
        lines = self.code.splitlines()
        if not lines[0].startswith(">>> "):
            return []
        skipped = (">>> ", "... ", "Traceback (most recent call last):")
        return [s for s in lines if not s.startswith(skipped) and s != "..."]


def blocks(site, *slugs):
    """Those of these pages that hold a script."""
    return [
        Block(
            slug,
            kind=node.attrs["data-kind"],
            name=node.attrs["data-name"],
            code=node.css_first("code").text(),
            script=node.attrs["data-copy"],
            call=node.attrs.get("data-call") or "",
            runnable=bool(node.css(".run-open")),
        )
        for slug in slugs
        for node in content(site, slug).css("[data-copy]")
    ]


def new_environment(folder, *requirements):
    """A Python that has `requirements` and nothing of this checkout."""
    run(BIN / "uv", "venv", "--python", sys.executable, folder)
    python = folder / "bin/python"
    run(BIN / "uv", "pip", "install", "--python", python, *requirements)
    return python
