"""Time and memory with ten times the concept pages.

The copies share the cached results of their snippets and formulas, and the
questions are ready, since all those cost the same for each new page.
This measures all the rest.
"""

import ast
import os
import re
import shutil
import subprocess
import time
from pathlib import Path

from sitebuild.read.snippets.source import read_module
from tests.benchmarks.editing import BUILD, copy_wiki
from tests.wiki import CONCEPTS, ROOT

CHAPTERS = sorted({slug.split("/")[0] for slug in CONCEPTS})


def borrowing(module, text):
    """The module with an import in place of each of its definitions."""
    lines = [
        ast.unparse(node)
        for node in ast.parse(text).body
        if ast.unparse(node).startswith(("import ", "from ", "__test__"))
    ]
    names = read_module(text).definitions
    return "\n".join(lines + [f"from {module} import {n}" for n in names])


def add_copy(folder, number):
    nav = ""
    for chapter in CHAPTERS:
        copy = f"{chapter}{number}"
        shutil.copytree(folder / "docs" / chapter, folder / "docs" / copy)
        pages = sorted((folder / "docs" / copy).glob("*.md"))
        listed = ", ".join(f"{copy}/{page.name}" for page in pages)
        nav += f"  - {copy}: [{listed}]\n"
        for page in pages:
            text = page.read_text()
            text = re.sub(r"(?m)^# .*", rf"\g<0> {number}", text, count=1)
            needed = rf"(?m)^  ({'|'.join(CHAPTERS)})/(?=[\w-]+:)"
            page.write_text(re.sub(needed, rf"  \g<1>{number}/", text))
        for kind in ("", "figures", "questions", "facts"):
            package = Path("snippets", kind, chapter.replace("-", "_"))
            for path in (folder / package).glob("*.py"):
                module = ".".join([*package.parts, path.stem])
                target = folder / f"{package}{number}" / path.name
                target.parent.mkdir(exist_ok=True)
                target.write_text(borrowing(module, path.read_text()))
    config = folder / "mkdocs.yml"
    config.write_text(
        config.read_text().replace("  - Labs:", f"{nav}  - Labs:")
    )


def build(folder):
    start = time.perf_counter()
    process = subprocess.Popen(BUILD, cwd=folder, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    return f"{time.perf_counter() - start:.1f} | {usage.ru_maxrss / 1024:.0f}"


def measure(folder):
    print("| Pages | Rendering all, s | MB | Unchanged, s | MB |")
    for copies in (1, 10):
        wiki = copy_wiki(folder / f"times-{copies}")
        shutil.copytree(ROOT / ".cache/store", wiki / ".cache/store")
        for number in range(1, copies):
            add_copy(wiki, number)
        build(wiki)  # for the copies' questions, which link to other pages
        # A new address changes every page, so none comes from the cache.
        config = wiki / "mkdocs.yml"
        config.write_text(
            config.read_text().replace("null]", "'http://127.0.0.1/']")
        )
        print(f"| x{copies} | {build(wiki)} | {build(wiki)} |", flush=True)
