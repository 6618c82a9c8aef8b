"""Each page as one Markdown file, and llms.txt, which lists them."""

import re
from itertools import groupby
from posixpath import dirname

from mkdocs.config.defaults import MkDocsConfig

from sitebuild.outputs.downloads.portable import (
    address_from,
    pieces,
    portable,
)
from sitebuild.plan.embeds import Embed
from sitebuild.plan.labs import shown_output
from sitebuild.read.pages import Page, address_of
from sitebuild.read.text.spans import as_text, in_prose
from sitebuild.render.indexes.cards import picture_address
from sitebuild.render.questions import question_markdown
from sitebuild.render.trees import parse
from sitebuild.run.project import Project

# Lines that may only arrange the page: a class, or a wrapper with no content.
LAYOUT = r"^(?:\{ \.[\w-]+ \}|(?P<html></?div.*))\n?"


def markdown(page: Page, project: Project) -> str:
    folder = dirname(page.slug)
    text = "".join(
        piece if isinstance(piece, str) else _block(piece, page, project)
        for piece in pieces(page, project)
    )
    text = in_prose(LAYOUT, _unless_layout, text)
    text = in_prose(r"\n{3,}", lambda _: "\n\n", text)
    text = portable(text, page, project, folder)
    source = address_from(folder, address_of(page.slug), project)
    return f"{text.strip()}\n\nSource: [{page.title}]({source})\n"


def _unless_layout(found: re.Match[str]) -> str:
    if not found["html"]:
        return ""
    line = parse(found[0])
    return found[0] if line.text().strip() or line.css("div *") else ""


def _block(embed: Embed, page: Page, project: Project) -> str:
    if embed.kind == "question":
        return question_markdown(embed, project)
    alt = as_text(embed.alt)
    if embed.kind == "figure":
        picture = picture_address(page, embed)
        url = address_from(dirname(page.slug), picture, project)
        return f"![{alt}]({url})"
    language = "pycon" if embed.kind == "example" else "python"
    code = embed.shown and f"```{language}\n{embed.shown.strip()}\n```"
    if embed.kind != "cell":
        return code
    number, _, view = embed.name.partition(" ")
    if view == "plot":
        return f"Figure: {alt}"
    printed = project.result(embed.job)[int(number)]["text"]
    printed = shown_output(printed, view).rstrip()
    return code + (printed and f"\n\n```text\n{printed}\n```")


def llms_txt(project: Project, config: MkDocsConfig) -> str:
    lines = [f"# {config.site_name}\n", f"> {config.site_description}\n"]
    lines.append(config.copyright or "")
    sections = groupby(project.in_order, lambda p: project.sections[p.slug])
    for section, pages in sections:
        lines.append(f"\n## {section or 'Start here'}\n")
        for page in pages:
            url = address_from("", f"{page.slug}.md", project)
            lines.append(f"- [{page.title}]({url}): {page.description}")
    return "\n".join(lines) + "\n"
