"""Rewrites the looser Markdown of Jupyter, so that it reads the same here."""

import re
from dataclasses import replace

from sitebuild.read.text.outline import Block, Box, Prose, read_outline
from sitebuild.read.text.spans import in_prose

DISPLAY = r"\$\$(?P<display>(?s:.+?))\$\$"
DISPLAY += r"|(?P<block>\\begin\{(?P<env>\w+\*?)\}(?s:.+?)\\end\{(?P=env)\})"
# Prices are no formula: "$5 or $6", and "$5, where $x$".
INLINE = r"\$(?!\d[^$\n]*\s\$)(?P<inline>(?:\\.|[^$\n\\])+)\$(?!\d)"
STRAY = r"\$|\\(?=[a-zA-Z])|[{}]{2}"
TOKEN = rf"(?P<escaped>\\[$\\])|{DISPLAY}|{INLINE}|{STRAY}"
ITEM = r" *(?:[-*+]|\d+\.) "
RUN = rf"(?:^{ITEM}.*\n(?: +\S.*\n)*)+|(?:^\|.*\n)+"


def from_jupyter(text: str) -> str:
    """With no inline values: braces here are only braces."""
    text = in_prose(TOKEN, _token, _uncommented(text))
    return in_prose(RUN, _set_apart, text + "\n").strip("\n")


def from_plain(text: str) -> str:
    """A whole page written that loosely, with its folds left standing."""
    outline = read_outline(_uncommented(text) + "\n")
    return outline.rewritten(lambda part: map(_rewritten, part.blocks))


def _uncommented(text: str) -> str:
    """A comment is unseen by its writer, but not by who reads the source."""
    return in_prose(r"<!--(?s:.*?)-->", lambda _: "", text)


def _rewritten(block: Block) -> Block:
    if isinstance(block, Box):
        return replace(block, blocks=list(map(_rewritten, block.blocks)))
    if isinstance(block, Prose):
        return Prose(f"\n\n{from_jupyter(block.source)}\n\n")
    return block


def _token(found: re.Match[str]) -> str:
    if found["escaped"]:
        return found[0]
    tex = found["display"] or found["block"] or found["inline"]
    if tex is None:
        return (
            r"\$"
            if found[0] == "$"
            else f"&#{ord(found[0][0])};{found[0][1:]}"
        )
    tex = re.sub(r"\n\s*", "\n", tex.strip()).replace("{{ ", "{ {")
    return f"${tex}$" if found["inline"] else f"\n\n$$\n{tex}\n$$\n\n"


def _set_apart(found: re.Match[str]) -> str:
    """A list or table needs a blank line before it, and four-space steps."""
    indents = sorted(set(re.findall(rf"(?m)^( *)(?! ){ITEM}", found[0])))
    return "\n" + re.sub(
        rf"(?m)^( *)(?! )(?={ITEM})",
        lambda margin: "    " * indents.index(margin[1]),
        found[0],
    )
