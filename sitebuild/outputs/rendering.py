"""Renders a page once, and reuses it until something that it shows changes."""

import html
from collections.abc import Sequence
from dataclasses import dataclass, field
from posixpath import basename
from typing import Protocol

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure import pages
from mkdocs.structure.files import File, Files
from mkdocs.structure.toc import TableOfContents
from tqdm import tqdm

from sitebuild.cache import digest
from sitebuild.outputs.catalogues.exercises import Texts, cut_exercises
from sitebuild.outputs.catalogues.previews import preview
from sitebuild.outputs.catalogues.search import Searchable, searchable
from sitebuild.outputs.downloads.markdown import markdown
from sitebuild.outputs.downloads.notebooks import notebook
from sitebuild.outputs.links import Links, read_links
from sitebuild.read.litter import is_litter
from sitebuild.read.pages import FIELDS, Page
from sitebuild.render.controls import has_preview
from sitebuild.render.questions import decks
from sitebuild.render.text import expand
from sitebuild.run.project import Project
from sitebuild.run.schedule import as_computed

EXTENSION = "sitebuild.extension"


@dataclass(frozen=True)
class Rendered:
    content: str
    toc: TableOfContents
    links: Links
    # A page with mistakes has none of these.
    search: Searchable | None = None
    notebook: str = ""
    markdown: str = ""
    preview: str = ""
    for_sheets: dict[str, Texts] = field(default_factory=dict)


class CachedPage(pages.Page):
    def __init__(
        self,
        source: Page,
        project: Project,
        files: Files,
        config: MkDocsConfig,
    ) -> None:
        title = "Home" if source.slug == "index" else source.title
        file = files.src_uris[f"{source.slug}.md"]
        # Material's templates escape neither the title nor the description.
        super().__init__(html.escape(title, quote=False), file, config)
        self.source, self.project = source, project
        self.markdown = source.body
        self.meta = {name: getattr(source, name) for name in FIELDS}
        self.meta["description"] = html.escape(source.description)

    def fill(self, config: MkDocsConfig, files: Files) -> None:
        """Until this is called, it is only an entry for the navigation."""
        source, project = self.source, self.project
        self.decks = decks(source, project)
        self.rendered = self._recall(config, files)
        self.content, self.toc = self.rendered.content, self.rendered.toc
        if self.rendered.notebook:
            self.meta["notebook"] = f"{basename(source.slug)}.ipynb"

    def read_source(self, config: MkDocsConfig) -> None:
        """Done already, with the rest of the wiki."""

    def render(self, config: MkDocsConfig, files: Files) -> None:
        """Done already, so that one page's mistakes hide no other's."""

    def _recall(self, config: MkDocsConfig, files: Files) -> Rendered:
        source, project = self.source, self.project
        text = expand(source, project)
        if not project.is_computed(source):
            return self._make(config, files)
        plan = project.plan(source)
        # A link is rewritten if its target exists, and marked if a concept.
        targets = [
            (
                t in project.pages or t in files.src_uris,
                has_preview(t, source, project),
            )
            for t in sorted(source.targets_in(text))
        ]
        key = digest(
            "page",
            config.markdown_extensions,
            config.mdx_configs | {EXTENSION: project.macros},
            config.site_url,
            config.use_directory_urls,
            source,
            text,
            targets,
            [(e.shown, e.script, e.alt, e.call) for e in plan.embeds.values()],
            [job.key for job in plan.jobs],
            [(o.stamp, o.reads) for o in map(project.outcome, plan.jobs)],
            list(self.decks),
            project.library.texts.get(source.module),
        )
        rendered: Rendered | None = project.store.get(key)
        if rendered is None:
            rendered = self._make(config, files)
            if source.file not in project.mistakes.found:
                project.store.set(key, rendered)
        return rendered

    def _make(self, config: MkDocsConfig, files: Files) -> Rendered:
        source, project = self.source, self.project
        config.mdx_configs[EXTENSION].update(page=source, project=project)
        super().render(config, files)
        assert self.content
        links = read_links(self.content)
        if source.file in project.mistakes.found:
            return Rendered(self.content, self.toc, links)
        return Rendered(
            self.content,
            self.toc,
            links,
            searchable(source, self.content, project.library),
            notebook(source, project)
            if source.is_concept or source.cells
            else "",
            markdown(source, project),
            preview(source, project) if source.is_concept else "",
            cut_exercises(source, self.content),
        )


class Audience(Protocol):
    """Readers who take each page as it is made."""

    wanted: list[str]

    def offer(self, page: CachedPage) -> None: ...


def gather_files(files: Files, project: Project, config: MkDocsConfig) -> None:
    """Give MkDocs a Markdown file for each page, and nothing stray."""
    for file in list(files):
        if (
            is_litter(file.src_uri)
            or file.src_uri.endswith(".ipynb")
            or file.src_uri in project.private_files
        ):
            files.remove(file)
    for name in (f"{slug}.md" for slug in project.pages):
        if name not in files.src_uris:
            urls = config.use_directory_urls
            files.append(File(name, config.docs_dir, config.site_dir, urls))


def render_pages(
    sources: Sequence[Page],
    project: Project,
    files: Files,
    config: MkDocsConfig,
    audience: Audience | None = None,
) -> list[CachedPage]:
    """Their mistakes are left in `project.mistakes`."""
    made = {s.slug: CachedPage(s, project, files, config) for s in sources}
    computed = as_computed(
        sources, project, audience.wanted if audience else []
    )
    for source in tqdm(computed, "Pages", len(made), delay=3, mininterval=2):
        made[source.slug].fill(config, files)
        if audience:
            audience.offer(made[source.slug])
    return list(made.values())
