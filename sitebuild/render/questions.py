"""A checked question's HTML, and the deck of variants that it loads."""

import json
import math
import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache, partial
from typing import Any

from markdown import Markdown
from markupsafe import Markup

from sitebuild.cache import digest
from sitebuild.errors import BuildFailure
from sitebuild.plan.embeds import Embed
from sitebuild.read.pages import Page, address_of
from sitebuild.render.tables import TableBoxes
from sitebuild.render.typeset import typeset_fragment
from sitebuild.run.project import Project
from sitebuild.run.tags import Tags

QUESTION = Markup(
    '<div class="question" id="question-{name}" data-question="{slug}#{name}"'
    ' data-deck="{deck}"><div class="wording">{wording}</div>{form}</div>'
)
FORM = Markup(
    '<form autocomplete="off" novalidate>{answer}<div class="question-bar">'
    '<button name="check">Check</button>'
    '<button type="button" name="steps" aria-expanded="false">Show the steps'
    "</button>{another}</div>"
    '<div class="reply" role="status"></div><div class="steps"></div></form>'
)
ANOTHER = Markup('<button type="button" name="another">Another</button>')
BOX = Markup(
    '<label class="answer">Answer <input type="text" name="answer"'
    ' maxlength="200" autocapitalize="off" spellcheck="false"'
    ' enterkeyhint="go"> <span>{unit}</span> <small>{precision}</small>'
    "</label>"
)
OPTIONS = Markup('<ol class="options" type="a">{}</ol>')
# The title names an option that is all formula.
OPTION = Markup(
    '<li><label><input type="radio" name="answer" value="{}" title="Option">'
    " {}</label></li>"
)
BREAK = "<!--next text-->"


@cache
def _markdown() -> Markdown:
    md = Markdown(
        extensions=["smarty", "tables", "pymdownx.arithmatex"],
        extension_configs={"pymdownx.arithmatex": {"generic": True}},
    )
    md.treeprocessors.register(TableBoxes(md), "wiki_tables", 3)
    return md


@lru_cache(256)  # a question's variants repeat many of their texts
def _html(text: str) -> Markup:
    if re.search(r"\]\([\w./-]*(#|\.md)", text):
        raise BuildFailure("link from a question by a slip's `see`")
    return Markup(_markdown().reset().convert(text))


def _inline(text: str) -> Markup:
    """Markdown has no way to ask for a line without its paragraph."""
    return Markup(str(_html(text)).removeprefix("<p>").removesuffix("</p>"))


def precision(variant: dict[str, Any]) -> str:
    if variant["whole"]:
        return "Give a whole number."
    return "Give three significant digits, or an exact form such as 1/6."


def answer(variant: dict[str, Any], digits: int = 4) -> str:
    """A letter or a number, without its unit."""
    value = variant["answer"]["value"]
    if "options" in variant:
        return f"({chr(ord('a') + value)})"
    if math.isinf(value):
        return "∞" if value > 0 else "−∞"
    if variant["whole"]:
        return f"{value:.0f}"
    return f"{float(f'{value:.{digits}g}'):.12g}"


def _answer_field(variant: dict[str, Any]) -> Markup:
    if "options" not in variant:
        return BOX.format(unit=variant["unit"], precision=precision(variant))
    texts = map(_inline, variant["options"])
    items = (OPTION.format(*pair) for pair in enumerate(texts))
    return OPTIONS.format(Markup().join(items))


def variant_texts(variant: dict[str, Any]) -> list[Markup]:
    """Its wording, answer field and steps, not yet typeset."""
    wording, steps = _html(variant["wording"]), _html(variant["steps"])
    return [wording, _answer_field(variant), steps]


def typeset_texts(
    texts: Iterable[Markup], project: Project
) -> tuple[Iterator[Markup], str]:
    """Each with its formulas drawn, and the glyphs that they all share."""
    html, glyphs = typeset_fragment(BREAK.join(texts), project)
    return map(Markup, html.split(BREAK)), glyphs


def deck_path(embed: Embed, page: Page, project: Project) -> str:
    """Where the deck is published. Its name changes with its content."""
    variants = project.result(embed.job)
    targets = {slip["see"] for v in variants for slip in v["slips"]}
    links = [_link(see, page, project) for see in sorted(targets)]
    stamp = project.outcome(embed.job).stamp
    key = digest("deck", stamp, links, project.macros)
    return f"assets/questions/{key}.json"


def _link(see: str, page: Page, project: Project) -> dict[str, str]:
    slug, _, anchor = see.partition("#")
    target = project.pages.get(slug) if slug else page
    if target is None or anchor and anchor not in target.headings:
        raise BuildFailure(f"a slip's link {see!r} leads nowhere")
    return {
        "href": address_of(target.slug) + (anchor and f"#{anchor}"),
        "title": target.headings[anchor] if anchor else target.title,
    }


def question_html(embed: Embed, page: Page, project: Project) -> str:
    """The first variant, which is all that print and the book show."""
    variants = project.result(embed.job)
    form = _answer_field(variants[0])
    if project.edition.interactive:
        another = ANOTHER if len(variants) > 1 else ""
        form = FORM.format(answer=form, another=another)
    elif "options" not in variants[0]:
        form = Markup()
    return QUESTION.format(
        name=embed.name,
        slug=page.slug,
        deck=deck_path(embed, page, project),
        wording=_html(variants[0]["wording"]),
        form=form,
    )


def blank_question() -> str:
    """A question's frame, for a script to fill from any deck."""
    form = FORM.format(answer=OPTIONS.format(""), another=ANOTHER)
    return QUESTION.format(name="", slug="", deck="", wording="", form=form)


def question_markdown(embed: Embed, project: Project) -> str:
    """The first variant as plain text, for downloads."""
    variant = project.result(embed.job)[0]
    options = "".join(f"\n1. {text}" for text in variant.get("options", []))
    return f"**Question.** {variant['wording']}\n{options}".strip()


def decks(page: Page, project: Project) -> dict[str, str]:
    """The files that the page's questions load, by their path in the site."""
    found = {}
    for embed in project.plan(page).embeds.values():
        if embed.kind == "question" and project.has_result(embed.job):
            with project.mistakes.of(page.file, f"question {embed.name!r}: "):
                path = deck_path(embed, page, project)
                make = partial(_deck, embed, page, project)
                found[path] = project.store.remember(("deck", path), make)
    return found


def _deck(embed: Embed, page: Page, project: Project) -> str:
    """Every variant, typeset, with the tags that they share stored once."""
    variants = project.result(embed.job)
    texts = []
    for variant in variants:
        texts += variant_texts(variant)
        texts += [_html(slip["reply"]) for slip in variant["slips"]]
    drawn, glyphs = typeset_texts(texts, project)
    tags = Tags()
    pieces = map(tags.pack, drawn)

    def mark(found: dict[str, Any]) -> dict[str, Any]:
        # JSON has no infinity, but JavaScript's Number reads this text.
        return {"value": json.dumps(found["value"]), "within": found["within"]}

    cards = [
        {name: next(pieces) for name in ("wording", "field", "steps")}
        | {"answer": mark(variant["answer"]), "unit": variant["unit"]}
        | {"whole": variant.get("whole", False)}
        | {
            "slips": [
                mark(slip)
                | _link(slip["see"], page, project)
                | {"reply": next(pieces)}
                for slip in variant["slips"]
            ]
        }
        for variant in variants
    ]
    data = {"glyphs": glyphs, "variants": cards, "tags": tags.stored}
    return json.dumps(data, separators=(",", ":"))
