"""The MkDocs plugin: labs, downloads, search, caching and final checks."""

import logging
from datetime import date
from itertools import chain
from pathlib import Path

from jinja2 import Environment, MemcachedBytecodeCache
from mkdocs.config import Config, config_options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page
from mkdocs.utils import CountHandler

from sitebuild.assets import ASSETS
from sitebuild.assets.toolchain import require_node
from sitebuild.assets.vendor import browser_addresses
from sitebuild.errors import BuildFailure
from sitebuild.outputs import publish
from sitebuild.outputs.book.pages import chapter_pdf
from sitebuild.outputs.catalogues.exercises import sheet_files
from sitebuild.outputs.catalogues.progress import catalogues
from sitebuild.outputs.catalogues.search import search_files
from sitebuild.outputs.companions import companions
from sitebuild.outputs.downloads.markdown import llms_txt
from sitebuild.outputs.first_run import FirstRun
from sitebuild.outputs.proof import check_against_sources, check_links
from sitebuild.outputs.rendering import (
    EXTENSION,
    gather_files,
    render_pages,
)
from sitebuild.outputs.watching import follow_edits
from sitebuild.read.pages import BOOK, address_of
from sitebuild.read.snippets.exports import refresh_stub
from sitebuild.read.wiki import Selection, as_markdown
from sitebuild.run.project import Edition, Project

# Material's scripts and untrimmed styles, which this site never loads.
UNUSED = ("assets/javascripts/", "assets/stylesheets/")
# No page is skipped: `on_post_page` writes them.
logging.getLogger("mkdocs.commands.build").addFilter(
    lambda record: not record.getMessage().startswith("Page skipped")
)


class Options(Config):
    book = config_options.Type(bool, default=False)
    solutions = config_options.Type(bool, default=True)
    course = config_options.Optional(config_options.Type(Path))
    today = config_options.Optional(config_options.Type(date))


def open_project(config: MkDocsConfig, edition: Edition) -> Project:
    root = Path(config.config_file_path).parent
    project = Project(root, edition, **config.mdx_configs[EXTENSION])
    refresh_stub(project.library, project.mistakes)
    return project


class WikiPlugin(BasePlugin[Options]):
    opening = False  # whether this is the first build of `serve`
    first_run: FirstRun | None = None

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self.opening = command == "serve"

    def on_config(self, config: MkDocsConfig) -> None:
        require_node()
        config.theme.dirs.insert(0, str(ASSETS / "theme"))
        edition = Edition(
            interactive=True,
            site_url=config.site_url or "",
            with_book=self.config.book,
            selection=Selection(
                self.config.solutions,
                self.config.course,
                self.config.today or date.today(),
            ),
        )
        self.project = open_project(config, edition)
        config.nav = as_markdown(self.project.nav)
        if course := self.project.course:
            config.docs_dir = str(self.project.root / "docs")
            config.site_name = course.title.replace("<", "&lt;")
            config.site_description = course.description.replace("<", "&lt;")
            config.repo_url = None  # "Edit" would lead to the wiki's sources
        self.output = publish.Output(Path(config.site_dir))
        config.site_dir = str(self.output.stage(whole=edition.with_book))
        if course:
            (self.output.new / publish.COURSE_MARK).touch()

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        project = self.project
        gather_files(files, project, config)
        for file in list(files):
            if file.src_uri.startswith(UNUSED) or file.src_uri.endswith(
                ".map"
            ):
                files.remove(file)
        if project.edition.with_book:
            files.append(File.generated(config, BOOK, content=b""))
        unlisted = [
            p for s, p in project.pages.items() if s not in project.sections
        ]
        self.files = files
        # With a mistake in the navigation, no page could be drawn.
        if self.opening and not project.mistakes.found:
            env = config.theme.get_env()
            self.on_env(env)
            own = browser_addresses(project.cache)
            self.first_run = FirstRun(config, files, env, own)
            print(f"Read it at {config.site_url} while it builds", flush=True)
        self.pages = render_pages(
            project.in_order + unlisted, project, files, config, self.first_run
        )
        if project.mistakes.found:
            check_against_sources(self.pages, project, files)
            project.mistakes.report()

    def on_env(self, env: Environment, /, **_: object) -> None:
        env.globals["address_of"] = address_of
        env.globals["chapter_pdf"] = chapter_pdf
        env.bytecode_cache = MemcachedBytecodeCache(self.project.store)

    def on_post_page(self, output: str, /, *, page: Page, **_: object) -> str:
        self.output.put(page.file.dest_uri, output.encode())
        return ""  # so that MkDocs writes nothing

    def on_post_build(self, *, config: MkDocsConfig) -> None:
        for name, path in browser_addresses(self.project.cache).items():
            self.output.put(name, path.read_bytes())
        searched = filter(None, (p.rendered.search for p in self.pages))
        for address, text in chain(
            *(companions(page, self.files) for page in self.pages),
            catalogues(self.project),
            sheet_files(self.project, config),
            [("llms.txt", llms_txt(self.project, config))],
            search_files(list(searched)),
        ):
            self.output.put(address, text.encode())
        check_links(self.pages, self.project, self.files, self.output.has)
        self.project.mistakes.report()
        # MkDocs would fail on its own warnings only after we had published.
        for handler in logging.getLogger("mkdocs").handlers:
            if isinstance(handler, CountHandler) and handler.get_counts():
                raise BuildFailure("stopped by the warnings above")
        if self.project.edition.with_book:
            from sitebuild.outputs.book.printing import print_book

            print_book(self.pages, self.output.new, config)
        self.output.publish()
        config.site_dir = str(self.output.destination)  # for gh-deploy
        if self.project.course:
            print(self.project.course.summary, flush=True)

    def on_serve(self, server: LiveReloadServer, /, **_: object) -> None:
        self._end_first_run()
        root, course = self.project.source, self.config.course
        follow_edits(server, root, course)
        print(f"Serving {course or root} at {server.url}", flush=True)

    def on_build_error(self, *, error: Exception) -> None:
        self._end_first_run()
        if hasattr(self, "output"):
            self.output.abandon()

    def _end_first_run(self) -> None:
        if self.first_run:
            self.first_run.close()
        self.opening, self.first_run = False, None
