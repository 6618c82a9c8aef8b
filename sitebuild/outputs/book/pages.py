"""A rendered page as the book shows it, with its answers taken out."""

from dataclasses import dataclass, field
from posixpath import basename, dirname
from urllib.parse import unquote, urljoin, urlsplit

from markupsafe import Markup
from selectolax.lexbor import LexborNode

from sitebuild.outputs.rendering import CachedPage
from sitebuild.render.questions import answer, variant_texts
from sitebuild.render.trees import parse, remove
from sitebuild.render.typeset import typeset_fragment

SCREEN_ONLY = (
    ".figure-code, .figure-save, .code-bar, .rest, .slider, .picture, "
    ".letters, .headerlink, .answer, .question-bar, .screen, button, input, "
    ".chain, .path-start, mjx-assistive-mml"
)
# Parts are printed apart, so their links wait under these schemes until bound.
LINK, NUMBER = "book-link:", "book-page:"
PAGE_NUMBER = Markup('<a class="page-number" href="' + NUMBER + '{}"></a>')
# A number's box is wider than most numbers, so the mark after it goes inside.
MARKS = ",.:;)"
POINTER = Markup('<p class="pointer" id="{}">{}: page {}</p>')
BACK = Markup(
    '<section class="back" id="{anchor}"><h4>{title}'
    " <small>set on page {number}</small></h4>{html}</section>"
)
ANSWER = Markup("<p><b>{} {}</b></p>")
KINDS = ("Hints", "Answers", "Solutions")


@dataclass
class BookPage:
    anchor: str
    title: str
    html: str = ""
    glyphs: str = ""  # the outlines that its formulas point to
    back: dict[str, list[str]] = field(default_factory=dict)  # by KINDS


def chapter_pdf(page: CachedPage) -> str:
    """Where the chapter that this page fronts is printed, if it fronts one."""
    folder, project = dirname(page.source.slug), page.project
    taught = any(p.is_concept for p in project.folders.get(folder, []))
    if project.edition.with_book and folder and page.is_index and taught:
        return f"{folder}/{basename(folder)}.pdf"
    return ""


def book_page(page: CachedPage) -> BookPage:
    """Its anchors are addresses in the site, so no two pages share one."""
    tree = parse(page.rendered.content)
    printed = BookPage(f"{page.url}#", page.source.title)
    remove(tree, SCREEN_ONLY)
    for node in tree.css("svg.glyphs"):
        printed.glyphs += node.html or ""
        node.decompose()
    for fold in tree.css("details"):
        fold.attrs["open"] = ""
    for node in tree.css("[id]:not(svg *)"):
        node.attrs["id"] = f"{page.url}#{node.id}"
    for image in tree.css("img[src]"):
        image.attrs["src"] = urljoin(f"/{page.url}", image.attrs["src"])
    _relink(tree, page)
    _move_answers(tree, page, printed)
    printed.html = tree.inner_html or ""
    return printed


def _relink(tree: LexborNode, page: CachedPage) -> None:
    """A page that lists others also gives their page numbers."""
    lists = any(f.kind == "index" for f in page.source.outline.fences())
    for link in tree.css("a[href]"):
        address = urljoin(f"/{page.url}", link.attrs["href"])
        if not urlsplit(address).scheme:
            link.attrs["href"] = LINK + unquote(address[1:])
    # A chapter's front lists its pages after a text that needs no numbers.
    listed = "li" if page.is_index else "body"
    for link in tree.css(f'{listed} a[href^="{LINK}"]') if lists else []:
        target = (link.attrs["href"] or "").removeprefix(LINK)
        if is_printed(target):
            link.insert_after(_node(PAGE_NUMBER.format(_marks(link) + target)))


def _marks(link: LexborNode) -> str:
    """Takes away the punctuation that follows it."""
    after = link.next
    if not (after and after.is_text_node):
        return ""
    text = after.text()
    after.replace_with(rest := text.lstrip(MARKS))
    return text.removesuffix(rest)


def is_printed(address: str) -> bool:
    path = address.partition("#")[0]
    left_out = ("about/", "formulas/", "reference/review/")
    return path.endswith("/") and not path.startswith(left_out)


def _move_answers(
    tree: LexborNode, page: CachedPage, printed: BookPage
) -> None:
    """Each leaves its page number behind, and takes its question's along."""
    heading, questions = page.source.title, 0
    folds = ":is(.hint, .solution):not(:is(.hint, .solution) *)"
    found = tree.css(f":is(h2, h3):not(details *), .question, details{folds}")
    for number, node in enumerate(found):
        if node.tag in ("h2", "h3"):
            heading = node.text()
            continue
        if node.tag == "details":
            kind = "Hints" if node.attrs["class"] == "hint" else "Solutions"
            summary = node.css("summary")[0]
            label = summary.text()
            summary.decompose()
            html = node.inner_html or ""
            title = heading + f" ({label.lower()})" * (label != kind[:-1])
        else:
            questions += 1
            kind, label, title = "Answers", "Answer", f"Question {questions}"
            html, glyphs = _answer(node, page)
            printed.glyphs += glyphs
        here, there = (f"{page.url}#{end}-{number}" for end in ("set", "back"))
        pointer = _node(POINTER.format(here, label, PAGE_NUMBER.format(there)))
        if node.tag == "details":
            node.replace_with(pointer)
        else:
            node.insert_child(pointer)
        printed.back.setdefault(kind, []).append(
            BACK.format(
                anchor=there,
                title=title,
                number=PAGE_NUMBER.format(here),
                html=Markup(html),
            )
        )


def _answer(question: LexborNode, page: CachedPage) -> tuple[str, str]:
    """To the variant that the page shows, with its steps; and their glyphs."""
    name = (question.attrs["data-question"] or "").partition("#")[2]
    embed = page.project.plan(page.source).embeds["question", name]
    variant = page.project.result(embed.job)[0]
    *_, steps = variant_texts(variant)
    html = ANSWER.format(answer(variant), variant["unit"]) + steps
    return typeset_fragment(str(html), page.project)


def _node(html: str) -> LexborNode:
    return parse(html).css("body > *")[0]
