"""Replaces a page's TeX with MathJax's SVG."""

import html
import re

from sitebuild.errors import BuildFailure
from sitebuild.render.macros import expand_macros
from sitebuild.render.mathjax import Formula, convert
from sitebuild.render.trees import parse, remove
from sitebuild.run.project import Project

GAP = "\ufdd0formula\ufdd0"  # no text holds this noncharacter
STRAY = re.compile(r".{0,40}(?:\$\S|\\[a-zA-Z]{2}).{0,40}")
LITERAL = "code, svg, script, style, .output, .arithmatex"


def typeset(page: str, project: Project) -> str:
    page, glyphs = typeset_fragment(page, project)
    return page.replace("</h1>", f"</h1>{glyphs}", 1)


def typeset_fragment(page: str, project: Project) -> tuple[str, str]:
    """The HTML with its formulas drawn, and the glyphs that they point to."""
    mistakes = [
        f"TeX outside a formula, near {near!r}; check the dollar "
        "signs, and put blank lines around $$ ... $$"
        for near in STRAY.findall(_prose(page))
    ]
    formulas, around = _take_formulas(page)
    results = convert(formulas, project.macros, project.store, project.cache)
    for (tex, _), result in zip(formulas, results, strict=True):
        if "error" in result:
            mistakes.append(f"TeX error in {tex!r}: {result['error']}")
    if mistakes:
        raise BuildFailure(*mistakes)
    glyphs: dict[str, str] = {}
    elements = []
    for (tex, display), result in zip(formulas, results, strict=True):
        glyphs |= result["glyphs"]
        tag, focus = ("div", ' tabindex="0"') if display else ("span", "")
        portable = html.escape(expand_macros(tex, project.macros))
        elements.append(
            f'<{tag} class="formula" data-tex="{portable}"{focus}>'
            f"{result['html']}</{tag}>"
        )
    page = _joined(around, elements)
    # Each glyph's outline stands once on the page, and formulas point to it.
    paths = "".join(f'<path id="{k}" d="{d}"/>' for k, d in glyphs.items())
    defs = f'<svg class="glyphs" aria-hidden="true"><defs>{paths}</defs></svg>'
    return page, defs if glyphs else ""


def _take_formulas(page: str) -> tuple[list[Formula], list[str]]:
    """The formulas that Arithmatex marked, and the HTML around them."""
    tree, formulas = parse(page), []
    for node in tree.css(".arithmatex"):
        if (text := node.text()).startswith((r"\(", r"\[")):
            formulas.append((text[2:-2].strip(), node.tag == "div"))
            node.replace_with(GAP)
    return formulas, (tree.inner_html or "").split(GAP)


def _joined(around: list[str], elements: list[str]) -> str:
    """A bracket or a stop beside a formula must not wrap away from it."""
    parts = around[:1]
    for element, following in zip(elements, around[1:], strict=True):
        before, after = parts.pop(), following.lstrip(".,;:?!)")
        opening = "(" * before.endswith("(")
        closing = following[: len(following) - len(after)]
        if opening or closing:
            element = f'<span class="tie">{opening}{element}{closing}</span>'
        parts += before.removesuffix(opening), element, after
    return "".join(parts)


def _prose(page: str) -> str:
    # A dollar or backslash written as a character reference is meant.
    tree = parse(page.replace("&#36;", "").replace("&#92;", ""))
    remove(tree, LITERAL)
    return tree.text()
