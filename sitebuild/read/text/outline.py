"""A page's Markdown as data: its sections, their blocks, its exercises.

Every part keeps its own `source`, and the parts add up to the page. So an
output can be made from any choice of them.
"""

import re
import textwrap
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace

from markdown.extensions.toc import slugify, unique

FENCE = r"^(?P<indent>[ >]*)(?P<ticks>`{3,}|~{3,})(?P<kind>[^`\n]*)\n"
FENCE += r"(?P<inside>(?s:.*?))^(?P=indent)(?P=ticks) *$"
CAPTION = r"\s*^ */// *caption *\n(?P<caption>(?s:.*?))^ */// *$"
BOX = r"^(?P<margin> *)(?:\?\?\?\+?|!!!) ?(?P<classes>[\w -]*)"
BOX += r'(?:"(?P<label>.*)")? *\n(?P<content>(?:(?P=margin)    .*\n| *\n)*)'
HEADING = r"^(?P<level>#{1,6}) *(?P<title>.+?)"
HEADING += r"(?: +\{:? *(?P<attributes>[#.][^{}\n]*)\})?(?: +#+)? *$"
PART = re.compile(rf"(?m){FENCE}(?:{CAPTION})?|{BOX}|{HEADING}")
LEVELS = ("easy", "medium", "hard")
OPTION = re.compile(r"""(\w+)=(["']?)(.*?)\2(?=[ }]|$)""")


@dataclass(frozen=True)
class Prose:
    source: str


@dataclass(frozen=True)
class Fence:
    source: str  # with its caption
    kind: str  # "example", "figure", "python", ...
    options: dict[str, str]
    inside: str
    caption: str

    @property
    def key(self) -> tuple[str, str]:
        """Its kind and the names inside it, which identify an embed."""
        return self.kind, " ".join(self.inside.split())


@dataclass(frozen=True)
class Box:
    """A fold (`???`) or an admonition (`!!!`)."""

    head: str  # its first line
    kind: str  # "proof", "hint", "solution", ...
    title: str
    blocks: list["Block"]  # less the indent that marks them as the box's

    @property
    def source(self) -> str:
        margin = len(self.head) - len(self.head.lstrip()) + 4
        return self.head + textwrap.indent(join(self.blocks), " " * margin)


Block = Prose | Fence | Box


@dataclass
class Section:
    """A heading and what is under it. A whole page is the outermost one."""

    head: str = ""  # the heading's line
    level: int = 1
    title: str = ""
    anchor: str = ""
    classes: list[str] = field(default_factory=list)  # `### Title {.easy}`
    blocks: list[Block] = field(default_factory=list)  # before any subsection
    sections: list["Section"] = field(default_factory=list)

    @property
    def source(self) -> str:
        return self.head + join(self.blocks) + join(self.sections)

    def walk(self) -> Iterator["Section"]:
        yield self
        for section in self.sections:
            yield from section.walk()

    def all_blocks(self) -> Iterator[Block]:
        """In order, those in boxes and subsections too."""
        return flatten(block for part in self.walk() for block in part.blocks)

    def fences(self) -> list[Fence]:
        return [b for b in self.all_blocks() if isinstance(b, Fence)]

    def anchors(self) -> set[str]:
        """Those of its headings, proofs, functions and questions."""
        found = {part.anchor for part in self.walk()}
        for part in self.walk():
            for block in flatten(part.blocks):
                if isinstance(block, Box) and block.kind == "proof":
                    unique(f"proof-{part.anchor}", found)  # which adds it
        for fence in self.fences():
            if fence.kind in ("function", "question"):
                found |= {f"{fence.kind}-{n}" for n in fence.inside.split()}
        return found

    def under(self, title: str) -> list["Section"]:
        """The subsections of the section with this title."""
        found = (s.sections for s in self.sections if s.title == title)
        return next(found, [])

    def rewritten(self, change: Callable[["Section"], Iterable[Block]]) -> str:
        """The Markdown, with the blocks that `change` gives each section."""
        return "".join(part.head + join(change(part)) for part in self.walk())

    def without(self, *kinds: str) -> str:
        """The Markdown, less the boxes and fences of these kinds."""
        return self.rewritten(lambda part: without(part.blocks, *kinds))


@dataclass(frozen=True)
class Exercise:
    section: Section

    @property
    def name(self) -> str:
        """Its title without its number."""
        return re.sub(r"^\d+\. ", "", self.section.title)

    @property
    def level(self) -> str:
        """One of LEVELS, or nothing if the exercise is not marked."""
        return next((c for c in self.section.classes if c in LEVELS), "")

    @property
    def statement(self) -> list[Block]:
        return without(self.section.blocks, "hint", "solution")

    def folds(self, kind: str) -> list[Box]:
        """Its boxes of one kind, such as "hint" or "solution"."""
        blocks = flatten(self.section.blocks)
        return [b for b in blocks if isinstance(b, Box) and b.kind == kind]


def join(parts: Iterable[Block | Section]) -> str:
    return "".join(part.source for part in parts)


def flatten(blocks: Iterable[Block]) -> Iterator[Block]:
    for block in blocks:
        yield block
        if isinstance(block, Box):
            yield from flatten(block.blocks)


def without(blocks: Iterable[Block], *kinds: str) -> list[Block]:
    return [
        replace(b, blocks=without(b.blocks, *kinds))
        if isinstance(b, Box)
        else b
        for b in blocks
        if isinstance(b, Prose) or b.kind not in kinds
    ]


def read_outline(text: str) -> Section:
    """The text's first heading, if it opens the text, heads the whole."""
    nest, anchors = [Section()], set[str]()  # the open sections
    for number, part in enumerate(_parts(text.lstrip("\n"))):
        if not isinstance(part, Section):
            nest[-1].blocks.append(part)
            continue
        part.anchor = unique(part.anchor, anchors)
        if number == 0:
            nest = [part]
            continue
        while len(nest) > 1 and nest[-1].level >= part.level:
            nest.pop()
        nest[-1].sections.append(part)
        nest.append(part)
    return nest[0]


def replace_fences(text: str, fill: Callable[[Fence], str | None]) -> str:
    """Each gives way, at its own indent, to whatever `fill` has for it."""

    def filled(found: re.Match[str]) -> str:
        if (new := fill(read_fence(found))) is None:
            return found[0]
        return textwrap.indent(new, found["indent"], lambda _: True)

    return re.sub(FENCE, filled, text, flags=re.MULTILINE)


def read_fence(found: re.Match[str]) -> Fence:
    """From a match of FENCE."""
    kind = re.findall(r"^[{. ]*([^\s}]*)", found["kind"])[0]
    options = {key: value for key, _, value in OPTION.findall(found["kind"])}
    margin = len(found["indent"])
    inside = "\n".join(line[margin:] for line in found["inside"].split("\n"))
    caption = textwrap.dedent(found.groupdict().get("caption") or "")
    return Fence(found[0], kind, options, inside.rstrip(), caption.strip())


def _parts(text: str) -> Iterator[Block | Section]:
    position = 0
    for found in PART.finditer(text):
        if found.start() > position:
            yield Prose(text[position : found.start()])
        read = read_fence if found["ticks"] else _box
        yield _heading(found) if found["level"] else read(found)
        position = found.end()
    if text[position:]:
        yield Prose(text[position:])


def _box(found: re.Match[str]) -> Box:
    margin = len(found["margin"]) + 4
    content = re.sub(rf"(?m)^ {{1,{margin}}}", "", found["content"])
    blocks = [
        Prose(part.head) if isinstance(part, Section) else part
        for part in _parts(content)
    ]
    kind = [*found["classes"].split(), found["label"] or ""][0]
    head = found[0].removesuffix(found["content"])
    return Box(head, kind.lower(), found["label"] or kind.title(), blocks)


def _heading(found: re.Match[str]) -> Section:
    attributes = (found["attributes"] or "").split()
    shown = re.sub(r"\]\([^)]*\)", "", found["title"])
    ids = [a[1:] for a in attributes if a[0] == "#"] or [slugify(shown, "-")]
    classes = [a[1:] for a in attributes if a[0] == "."]
    level = len(found["level"])
    return Section(found[0], level, found["title"], ids[0], classes)
