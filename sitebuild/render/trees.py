"""HTML as a tree, for whatever has to read or trim it."""

from selectolax.lexbor import LexborHTMLParser, LexborNode


def parse(html: str) -> LexborNode:
    """A node whose children are the fragment's."""
    body = LexborHTMLParser(f"<body>{html}").body
    assert body
    return body


def remove(tree: LexborNode, selector: str) -> None:
    # Innermost first, since a node takes its children with it.
    for node in reversed(tree.css(selector)):
        node.decompose()
