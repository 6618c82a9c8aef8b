"""Tells code, formulas and inline values from the prose around them."""

import re
from collections.abc import Callable

from sitebuild.read.text.outline import FENCE

CODE = rf"(?P<code>{FENCE}|`[^`\n]+`)"
VALUE = re.compile(r"\{\{ (?P<value>(?s:.+?)) \}\}")
MATH = r"(?P<math>(?<!\\)\$\$(?s:.+?)\$\$|(?<!\\)"
MATH += r"\$(?:\\(?s:.)|[^$\n\\]|\n(?!\n))+\$)"
# Code comes first, so that a value inside it stays as it was typed.
SPANS = re.compile(rf"{CODE}|{MATH}|{VALUE.pattern}", re.MULTILINE)
TAG = r"(?P<tag></?(?P<name>[a-zA-Z][\w-]*)(?P<end>/?>|\s))"
LABEL = r"(?P<label>^(?:#+| *[?!]{3}).*|^ */// caption(?s:.*?)^ *///)"
LOOSE = re.compile(rf"(?m){SPANS.pattern}|\\\\|(?P<dollar>\\\$)|{TAG}")
LOOSE_OR_LABEL = re.compile(rf"{LOOSE.pattern}|{LABEL}")
LOCAL_LINK = re.compile(
    rf"(?m){SPANS.pattern}|(?P<head>!?\[(?P<text>(?:[^][]|\[[^][]*\])*)\])"
    r"\((?!<?(?:\w+:|//))<?(?P<path>[^()<>#\"\n]*[^()<>#\"\s])"
    r"(?P<anchor>#[^\s>)]*)?>?(?P<title> +\"[^\"]*\")?\)"
)


def in_prose(
    pattern: str, replace: Callable[[re.Match[str]], str], text: str
) -> str:
    """`re.sub`, leaving code as it is."""
    return re.sub(
        f"(?m){CODE}|{pattern}",
        lambda found: found["code"] or replace(found),
        text,
    )


def as_text(text: str) -> str:
    """`text` with character references, so that it cannot act as markup."""
    return re.sub(r"[][<>&*_`$\\|#{}\n]", lambda c: f"&#{ord(c[0])};", text)


def as_typed(text: str, *, label: bool = False) -> str:
    """Markdown whose `\\$` and `<unk>` reach the reader as they stand.

    A label (a title or a caption) holds no HTML. Elsewhere a bare tag is
    text if nothing closes it.
    """
    markup = {"br", "hr", "wbr", *re.findall(r"</([\w-]+)", text)}

    def keep(found: re.Match[str]) -> str:
        if found["dollar"]:
            return "&#36;"
        if found["tag"]:
            stray = found["end"] == ">" and found["name"] not in markup
            return (
                found[0].replace("<", "&lt;") if label or stray else found[0]
            )
        if not label and found["label"]:
            return as_typed(found[0], label=True)
        return found[0]

    return (LOOSE if label else LOOSE_OR_LABEL).sub(keep, text)


def relinked(text: str, move: Callable[[str], str | None]) -> str:
    """With each link's path moved. Where there is none, its text is left."""

    def relink(link: re.Match[str]) -> str:
        if not link["path"]:
            return link[0]
        if (path := move(link["path"])) is None:
            return link["text"]
        rest = (link["anchor"] or "") + (link["title"] or "")
        return f"{link['head']}({path}{rest})"

    return LOCAL_LINK.sub(relink, text)
