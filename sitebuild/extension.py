"""The Markdown extension: all that a concept page needs, without a plugin."""

from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

from markdown import Extension, Markdown
from markdown.postprocessors import Postprocessor
from markdown.preprocessors import Preprocessor
from markdown.treeprocessors import Treeprocessor
from markdown.util import Processor

from sitebuild.plan.blocks import RAW
from sitebuild.plan.embeds import KINDS
from sitebuild.read.pages import Page, title_of
from sitebuild.read.text.spans import as_typed
from sitebuild.render import markup
from sitebuild.render.anchors import ProofAnchors
from sitebuild.render.controls import add_controls
from sitebuild.render.questions import question_html
from sitebuild.render.tables import TableBoxes
from sitebuild.render.text import expand
from sitebuild.render.typeset import typeset
from sitebuild.run.project import Edition, Project


class WikiExtension(Extension):
    def __init__(self, **options: Any) -> None:
        self.options = options
        self.page: Page | None = None

    def extendMarkdown(self, md: Markdown) -> None:
        # Before fences are taken out, and after raw HTML is put back.
        md.preprocessors.register(_Compute(md, self), "wiki_compute", 100)
        md.postprocessors.register(_Typeset(md, self), "wiki_typeset", 0)
        # After the table of contents has named the headings.
        md.treeprocessors.register(ProofAnchors(md), "wiki_proofs", 4)
        md.treeprocessors.register(_Controls(md, self), "wiki_controls", 3)
        fences: Any = next(
            e for e in md.registeredExtensions if hasattr(e, "superfences")
        )
        for kind in (*KINDS, "cell"):
            fences.extend_super_fences(kind, self._embed, _accept, None)
        fences.extend_super_fences(RAW, _raw, _accept, None)
        tabs = "pymdownx.tabbed"  # for markdown-exec's source="tabbed-left"
        md.registerExtensions([tabs], {tabs: {"alternate_style": True}})

    def open(self, text: str) -> Page | None:
        if "page" in self.options:  # from the plugin
            self.project: Project = self.options["project"]
            self.page = self.options["page"]
        else:
            # Under Zensical, read the current folder and go by the title.
            self.project = Project(Path.cwd(), Edition(), **self.options)
            pages, title = self.project.pages.values(), title_of(text)
            self.page = next((p for p in pages if p.title == title), None)
        return self.page

    def _embed(self, src: str, language: str, **_: Any) -> str:
        assert self.page
        embeds = self.project.plan(self.page).embeds
        try:
            embed = embeds[language, " ".join(src.split())]
            if language == "question":
                return question_html(embed, self.page, self.project)
            return markup.render(embed, self.project)
        except Exception as error:  # SuperFences would swallow it
            cause = f"{language} {src.strip()!r}: {error}"
            self.project.mistakes.add(self.page.file, cause)
            return ""


class _Step(Processor):
    """A step of the conversion that knows its page."""

    def __init__(self, md: Markdown, wiki: WikiExtension) -> None:
        super().__init__(md)
        self.wiki = wiki


class _Compute(_Step, Preprocessor):
    def run(self, lines: list[str]) -> list[str]:
        page = self.wiki.open("\n".join(lines))
        if page is None:
            return lines
        return as_typed(expand(page, self.wiki.project)).split("\n")


class _Controls(_Step, Treeprocessor):
    def run(self, root: Element) -> None:
        page, project = self.wiki.page, self.wiki.project
        if page and project.edition.interactive:
            add_controls(root, self.md, page, project)
            TableBoxes(self.md).run(root)


class _Typeset(_Step, Postprocessor):
    def run(self, text: str) -> str:
        # The table of contents sends each heading through here too.
        if self.wiki.page is None or "<h1" not in text:
            return text
        page, project = self.wiki.page, self.wiki.project
        with project.mistakes.of(page.file):
            text = typeset(text, project)
        if not project.edition.interactive:  # no plugin will report them
            project.mistakes.report([page.file])
        return text


def _raw(src: str, **_: Any) -> str:
    return f'<div class="output">{src}</div>'


def _accept(*_: Any) -> bool:
    return True


def makeExtension(**options: Any) -> WikiExtension:
    return WikiExtension(**options)
