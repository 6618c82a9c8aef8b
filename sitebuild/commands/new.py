"""Starts a concept page: its files, its place in the nav and its export."""

import keyword
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from string import Template

import yaml
from mkdocs.config import load_config

from sitebuild.assets import ASSETS
from sitebuild.errors import BuildFailure
from sitebuild.plugin import open_project
from sitebuild.read.pages import Page, slug_of
from sitebuild.read.snippets.library import file_of
from sitebuild.read.wiki import INSTALLED
from sitebuild.run.project import Edition, Project

RESERVED = ("figures", "questions", "facts", "data")  # folders of snippets/
WORDS = r"[a-z][a-z0-9]*(?:-[a-z0-9]+)*"


def new(root: Path, name: str) -> None:
    if root == INSTALLED or not (root / "snippets").is_dir():
        raise BuildFailure("run this in a clone of the wiki")
    slug = slug_of(name)
    chapter, _, last = slug.partition("/")
    if not re.fullmatch(f"{WORDS}/{WORDS}", slug) or any(
        keyword.iskeyword(part) or part in RESERVED for part in (chapter, last)
    ):
        raise BuildFailure(
            f"{name!r} cannot name a page and its Python module; write "
            "chapter/some-page, in lower case"
        )
    config_file = root / "mkdocs.yml"
    project = open_project(load_config(str(config_file)), Edition())
    page = Page(slug, _title(last), "", "")
    texts = dict(_files(page, project))
    taken = [f"{file} exists" for file in texts if (root / file).exists()]
    for other in project.pages.values():
        if other.title == page.title or other.slug == slug:
            taken.append(f"{other.file} has that title or address")
    if taken:
        raise BuildFailure(*taken)
    config = _listed(config_file.read_text(encoding="utf-8"), slug, project)
    for file, text in texts.items():
        (root / file).parent.mkdir(parents=True, exist_ok=True)
        (root / file).write_text(text, encoding="utf-8")
        if file.startswith("snippets/"):
            (root / file).with_name("__init__.py").touch()
        print(file)
    config_file.write_text(config, encoding="utf-8")
    open_project(load_config(str(config_file)), Edition())  # exports it
    print(f"Rewrite these, and try them with: bits-and-priors check {slug}")


def _title(name: str) -> str:
    return name.replace("-", " ").capitalize()


def _files(page: Page, project: Project) -> Iterator[tuple[str, str]]:
    _, chapter, module = page.module.split(".")
    function = f"{module}_odds"
    if function in project.library.public:
        function = f"{chapter}_{function}"
    for template, file in [
        ("page.md", page.file),
        ("snippets.py", file_of(page.module)),
        ("figures.py", file_of(page.figures)),
        ("questions.py", file_of(page.questions)),
        ("judges.py", f"tests/questions/{chapter}/{module}.py"),
        ("test.py", f"tests/snippets/{chapter}/test_{module}.py"),
    ]:
        text = (ASSETS / f"starter/{template}.txt").read_text(encoding="utf-8")
        names = {"title": page.title, "module": page.module}
        yield file, Template(text).safe_substitute(names, function=function)


def _entries(node: yaml.Node) -> Iterator[tuple[yaml.SequenceNode, yaml.Node]]:
    """Each (list, item) of the navigation, outermost first."""
    if isinstance(node, yaml.SequenceNode):
        for item in node.value:
            yield node, item
            yield from _entries(item)
    elif isinstance(node, yaml.MappingNode):
        for _, value in node.value:
            yield from _entries(value)


def _last_scalar(node: yaml.Node) -> yaml.Node:
    while not isinstance(node, yaml.ScalarNode):
        last = node.value[-1]
        node = last[1] if isinstance(node, yaml.MappingNode) else last
    return node


def _listed(config: str, slug: str, project: Project) -> str:
    """mkdocs.yml with the page last in its chapter, and no other change."""
    if slug in project.sections:
        return config
    top = yaml.compose(config)
    assert top
    nav = next(value for key, value in top.value if key.value == "nav")
    chapter, entry = slug.partition("/")[0], f"{slug}.md"
    places = [
        (listing, item)
        for listing, item in _entries(nav)
        if _last_scalar(item).value.startswith(f"{chapter}/")
        and not any(_entries(item))
    ]
    if not places:  # a new chapter, after the others
        ends = {f"{page.slug}.md" for page in project.concepts}
        chapters = [i for i in nav.value if _last_scalar(i).value in ends]
        places = [(nav, (chapters or nav.value)[-1])]
        entry = f"{_title(chapter)}: [{entry}]"
    # The list with most of the folder's pages, as a few may stand elsewhere.
    held = Counter(listing for listing, _ in places)
    listing, item = max(reversed(places), key=lambda place: held[place[0]])
    if listing.flow_style:
        end, added = item.end_mark.index, f", {entry}"
    else:
        margin = " " * (item.start_mark.column - 2)
        entry = re.sub(r" \[(.*)\]", rf"\n{margin}    - \1", entry)
        end = f"{config}\n".index("\n", _last_scalar(item).end_mark.index)
        added = f"\n{margin}- {entry}"
    return config[:end] + added + config[end:]
