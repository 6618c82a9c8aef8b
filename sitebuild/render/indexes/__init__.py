"""Lists made from other pages, which a page asks for with an `index` fence.

Read `lines`, and then in any order `lists`, `cards`, `lookup`, `graph` and
`formulas`.
"""

from collections.abc import Callable

from sitebuild.errors import BuildFailure
from sitebuild.read.pages import Page
from sitebuild.read.text.outline import Fence, replace_fences
from sitebuild.render.indexes import cards, formulas, graph, lists, lookup
from sitebuild.render.indexes.lines import Lines, Styled
from sitebuild.run.project import Project

INDEXES: dict[str, Callable[..., Lines]] = {
    "book": lists.book,
    "chapters": cards.chapters,
    "contents": lists.contents,
    "folder": lists.folder,
    "formulas": formulas.formulas,
    "functions": lookup.functions,
    "gallery": cards.gallery,
    "glossary": lookup.glossary,
    "headings": lists.headings,
    "map": graph.prerequisite_map,
    "readings": lists.readings,
    "titles": lists.titles,
}


def fill_indexes(
    text: str, page: Page, project: Project, *, plain: bool = False
) -> str:
    def shown(line: str | Styled) -> str:
        if isinstance(line, str):
            return line
        return line.plain if plain else line.screen

    def fill(fence: Fence) -> str | None:
        if fence.kind != "index":
            return None
        with project.mistakes.of(page.file):
            return "\n".join(map(shown, _lines(fence, page, project)))
        return ""

    return replace_fences(text, fill)


def _lines(fence: Fence, page: Page, project: Project) -> Lines:
    name, *arguments = fence.inside.split() or [""]
    if name not in INDEXES:
        raise BuildFailure(f"unknown index {name!r}; use {list(INDEXES)}")
    try:
        return INDEXES[name](page, project, *arguments)
    except TypeError as error:
        raise BuildFailure(f"index {name!r}: {error}") from None
