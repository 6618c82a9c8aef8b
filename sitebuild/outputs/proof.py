"""Checks rendered pages' links, against the finished site or its sources."""

from collections.abc import Callable, Sequence

from mkdocs.structure.files import Files

from sitebuild.outputs.links import dead_links, read_links
from sitebuild.outputs.rendering import CachedPage
from sitebuild.read.text.outline import read_outline
from sitebuild.render.indexes import fill_indexes
from sitebuild.run.project import Project

# What a build writes beside its pages, which the sources cannot vouch for.
WRITTEN = (".ipynb", ".pdf", ".svg", ".txt")


def check_against_sources(
    pages: Sequence[CachedPage], project: Project, files: Files
) -> None:
    known = {file.dest_uri for file in files}
    known |= {f"{slug}.md" for slug in project.pages}
    check_links(
        pages, project, files, lambda p: p in known or p.endswith(WRITTEN)
    )


def check_links(
    pages: Sequence[CachedPage],
    project: Project,
    files: Files,
    exists: Callable[[str], bool],
) -> None:
    anchors = {p.file.dest_uri: p.rendered.links.anchors for p in pages}
    sources = {
        files.src_uris[f"{slug}.md"].dest_uri: page
        for slug, page in project.pages.items()
    }

    def has_anchor(path: str, anchor: str) -> bool:
        source = sources.get(path)
        if source is None or source.slug in project.unread:
            return True
        if path not in anchors:  # read it, but do not run or typeset it
            text = fill_indexes(source.body, source, project)
            anchors[path] = (
                read_outline(text).anchors() | read_links(text).anchors
            )
        return anchor in anchors[path]

    for page in pages:
        links = page.rendered.links
        dead = dead_links(page.file.dest_uri, links, exists, has_anchor)
        project.mistakes.add(page.source.file, *dead)
