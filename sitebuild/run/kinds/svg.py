"""Rewrites Matplotlib's SVG small, and to follow the page's colour scheme."""

import re
from functools import lru_cache
from html import escape
from xml.etree.ElementTree import Element

LEFT_OUT = {"metadata", "style"}
FONTS = re.compile(r"; font-family: [^;]*|, '[^;]*sans-serif")
COLOUR = re.compile(r"(fill|stroke): #(\w{6})")
LONG_DECIMAL = re.compile(r"\d+\.\d{2,}")


def compact(root: Element) -> str:
    size = (root.get(side, "0").rstrip("ptx") for side in ("width", "height"))
    box = escape(root.get("viewBox") or "0 0 {} {}".format(*size))
    return f'<svg viewBox="{box}" aria-hidden="true">{_inside(root)}</svg>'


def _inside(node: Element) -> str:
    parts = [_text(node.text)]
    for child in node:
        parts += _element(child), _text(child.tail)
    return "".join(parts)


def _text(text: str | None) -> str:
    is_indent = not text or text.isspace() and "\n" in text
    return "" if is_indent else escape(text or "", quote=False)


def _element(node: Element) -> str:
    tag = _local(node.tag)
    if tag in LEFT_OUT:
        return ""
    attributes = "".join(
        _attribute(name, value)
        for name, value in node.items()
        if (tag, name) != ("g", "id")
    )
    inside = _inside(node)
    if tag in ("g", "defs") and not inside or (tag, attributes) == ("g", ""):
        return inside
    return f"<{tag}{attributes}" + (f">{inside}</{tag}>" if inside else "/>")


def _local(name: str) -> str:
    return name.rpartition("}")[2]


@lru_cache(4096)
def _attribute(name: str, value: str) -> str:
    if name in ("d", "x", "y"):
        value = LONG_DECIMAL.sub(lambda n: f"{float(n[0]):.1f}", value)
        value = " ".join(value.split())
    elif name == "style":
        # The style sheet defines a variable for each colour that it adapts.
        value = COLOUR.sub(r"\1:var(--c\2,#\2)", FONTS.sub("", value))
    elif name == "transform" and re.fullmatch(r"rotate\(-?0 [^)]*\)", value):
        return ""
    return f' {_local(name)}="{escape(value)}"'
