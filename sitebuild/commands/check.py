"""Runs and renders a few pages as a build would, and publishes nothing."""

import base64
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import get_files
from mkdocs.utils import write_file

from sitebuild.assets.toolchain import require_node
from sitebuild.errors import BuildFailure
from sitebuild.outputs.proof import check_against_sources
from sitebuild.outputs.rendering import CachedPage, gather_files, render_pages
from sitebuild.plugin import open_project
from sitebuild.read.pages import Page, slug_of
from sitebuild.read.snippets.library import file_of
from sitebuild.run.project import Edition, Project


def check(root: Path, names: Sequence[str], figures: Path | None) -> None:
    require_node()
    config = load_config(str(root / "mkdocs.yml"))
    project = open_project(config, Edition(interactive=True))
    sources = _named(names, project)
    pages = render_alone(sources, project, config)
    if figures:
        for name, png in _pictures(sources, project):
            write_file(png, str(figures / name))
            print(figures / name)
    project.mistakes.report(
        {f"docs/{p.slug}.{kind}" for p in sources for kind in ("md", "ipynb")}
        | {file_of(page.module) for page in sources}
    )
    print(f"No mistakes in {len(pages)} of {len(project.pages)} pages")


def render_alone(
    sources: Sequence[Page], project: Project, config: MkDocsConfig
) -> list[CachedPage]:
    """With no site around them. Mistakes are left in `project.mistakes`."""
    files = get_files(config)
    gather_files(files, project, config)
    pages = render_pages(sources, project, files, config)
    check_against_sources(pages, project, files)
    return pages


def _named(names: Sequence[str], project: Project) -> list[Page]:
    """Each name is a page or a chapter, or the path of one."""
    found = {
        name: [
            slug
            for slug in project.pages
            if f"{slug}/".startswith(f"{slug_of(name)}/")
        ]
        for name in names
    }
    if unknown := [name for name, slugs in found.items() if not slugs]:
        raise BuildFailure(*(f"no page or chapter is {n!r}" for n in unknown))
    slugs = dict.fromkeys(slug for name in names for slug in found[name])
    return [project.pages[slug] for slug in slugs]


def _pictures(
    pages: Sequence[Page], project: Project
) -> Iterator[tuple[str, bytes]]:
    """Each (file name, PNG), of the figures that could be drawn."""
    jobs = {
        replace(job, png=True): page
        for page in pages
        for job in project.plan(page).jobs
        if job.kind in ("figure", "lab") and project.has_result(job)
    }
    project.run(jobs)
    for job in filter(project.has_result, jobs):
        prefix, result = jobs[job].slug.replace("/", "--"), project.result(job)
        if job.kind == "figure":
            yield f"{prefix}--{job.name}.png", result
            continue
        outputs = (output for cell in result for output in cell["rich"])
        drawn = (data for form, data in outputs if form == "image/png")
        for number, data in enumerate(drawn, 1):
            yield f"{prefix}--{number}.png", base64.b64decode(data)
