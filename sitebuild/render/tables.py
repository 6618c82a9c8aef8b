"""Puts each table in the boxes that Material's styles scroll.

Material's script does this in the browser, which then restyles the whole page.
"""

from xml.etree.ElementTree import Element, SubElement

from markdown.treeprocessors import Treeprocessor


class TableBoxes(Treeprocessor):
    def run(self, root: Element) -> None:
        for parent in root.findall(".//table/.."):
            for at, child in enumerate(parent):
                if child.tag == "table" and "class" not in child.attrib:
                    parent[at] = _boxed(child)


def _boxed(table: Element) -> Element:
    # With a tab stop, so that the keyboard can scroll it.
    box = Element("div", {"class": "md-typeset__scrollwrap", "tabindex": "0"})
    SubElement(box, "div", {"class": "md-typeset__table"}).append(table)
    return box
