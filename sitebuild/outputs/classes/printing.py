"""Prints a class's sheets and their key, in one tab of one browser."""

import io
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from markupsafe import Markup
from mkdocs.config.defaults import MkDocsConfig
from playwright.sync_api import Page
from pypdf import PdfWriter
from tqdm import tqdm

from sitebuild.assets.vendor import browser_files
from sitebuild.errors import BuildFailure
from sitebuild.outputs.chromium import HOST, chromium, printing_tab
from sitebuild.outputs.classes.sheets import Deal, Hand
from sitebuild.render.questions import answer, typeset_texts, variant_texts
from sitebuild.run.project import Project

SHOW = """async (html) => {
  document.querySelector("main").innerHTML = html;
  await Promise.all([...document.images].map((image) => image.decode()));
}"""
# A character that no font has is drawn as an unassigned one is.
UNDRAWN = """(characters) => {
  const pen = document.createElement("canvas").getContext("2d");
  pen.font = `20px ${getComputedStyle(document.body).fontFamily}`;
  const drawn = (character) => {
    pen.clearRect(0, 0, 40, 40);
    pen.fillText(character, 5, 25);
    return pen.getImageData(0, 0, 40, 40).data.join();
  };
  const missing = drawn("\\u0378");
  return characters.filter((character) => drawn(character) === missing);
}"""


class Version(NamedTuple):
    wording: Markup
    field: Markup
    steps: Markup
    answer: str
    hands: list[Hand]


def _versions(
    id: str, dealt: Deal, project: Project
) -> tuple[dict[str, Version], str]:
    """A question's variants in use, by their wording, and their glyphs."""
    used = {h.variants[id]["wording"]: h.variants[id] for h in dealt.hands}
    texts = [text for v in used.values() for text in variant_texts(v)]
    parts, glyphs = typeset_texts(texts, project)
    return {
        wording: Version(
            next(parts),
            next(parts),
            next(parts),
            f"{answer(variant).replace('-', '−')} {variant['unit']}".strip(),
            [h for h in dealt.hands if h.variants[id] is variant],
        )
        for wording, variant in used.items()
    }, glyphs


def _css_string(text: str) -> Markup:
    return Markup('"{}"').format("".join(f"\\{ord(c):06x}" for c in text))


def print_class(
    dealt: Deal,
    folder: Path,
    paper: str,
    project: Project,
    config: MkDocsConfig,
) -> None:
    versions, glyphs = {}, []
    for id in tqdm(dealt.hands[0].variants, "Typesetting", delay=3):
        versions[id], needed = _versions(id, dealt, project)
        glyphs.append(needed)
    glyphs += [t.glyphs for p in dealt.exercises.values() for t in p.values()]
    env = config.theme.get_env().overlay(autoescape=True)
    env.filters["css_string"] = _css_string
    parts: Any = env.get_template("class-sheets.html").make_module(
        vars(dealt) | {"versions": versions, "config": config}
    )
    folders = Path(config.docs_dir), browser_files(project.cache).parent
    (folder / "students").mkdir()
    with chromium() as browser:
        tab = printing_tab(browser, *folders)
        tab.goto(HOST)
        tab.set_content(parts.frame(Markup("".join(glyphs))))
        _require_fonts(dealt, tab)

        def printed(html: str, label: str, path: Path) -> PdfWriter:
            tab.evaluate(SHOW, html)
            pdf = PdfWriter(clone_from=io.BytesIO(tab.pdf(format=paper)))
            # This drops the date, so the same inputs give the same bytes.
            pdf.metadata = {"/Title": f"{dealt.sheet.title}: {label}"}
            pdf.write(path)
            return pdf

        sheets = [
            printed(
                parts.student(hand),
                hand.student.name,
                folder / "students" / hand.file,
            )
            for hand in tqdm(dealt.hands, "Printing", delay=3, mininterval=2)
        ]
        printed(parts.key(), "key", folder / "key.pdf")
        if versions:
            printed(parts.steps(), "steps", folder / "steps.pdf")
    _pile(sheets).write(folder / "all-students.pdf")


def _require_fonts(dealt: Deal, tab: Page) -> None:
    students = (hand.student for hand in dealt.hands)
    texts = [dealt.sheet.title, *(t for s in students for t in (s.name, s.id))]
    undrawn = set(tab.evaluate(UNDRAWN, list(set("".join(texts)))))
    if boxed := [text for text in texts if undrawn.intersection(text)]:
        raise BuildFailure(
            f"no installed font can print {'; '.join(boxed)}. Install one "
            "(Debian: apt install fonts-noto-core fonts-noto-cjk), or spell "
            "these in Latin letters"
        )


def _pile(sheets: Sequence[PdfWriter]) -> PdfWriter:
    """If any sheet needs two sides, each starts on a leaf of its own."""
    pile, two_sided = PdfWriter(), any(len(s.pages) > 1 for s in sheets)
    for sheet in sheets:
        for page in sheet.pages:
            pile.add_page(page)
        if two_sided and len(sheet.pages) % 2:
            pile.add_blank_page()
    return pile
