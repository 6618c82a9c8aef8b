"""What is wrong with a page: its layout, and its barriers by axe."""

import json
from functools import cache
from pathlib import Path

from sitebuild.assets.toolchain import node_modules
from tests.wiki import ROOT

WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
BY_COLOUR = ["color-contrast", "link-in-text-block"]
BY_SIZE = ["target-size", "scrollable-region-focusable"]
AUDIT = Path(__file__).with_suffix(".js").read_text()
FAULTS = """() => {
  const faults = [], root = document.documentElement;
  if (root.scrollWidth > root.clientWidth) faults.push("sideways scroll");
  for (const svg of document.querySelectorAll("mjx-container > svg")) {
    const box = svg.getBoundingClientRect();
    const scrolls = svg.closest("div.formula, .md-typeset__scrollwrap");
    const collapsed = svg.querySelector("use") && box.width * box.height < 1;
    if (collapsed || (box.right > root.clientWidth && !scrolls))
      faults.push(svg.closest("[data-tex]").dataset.tex);
  }
  for (const use of document.querySelectorAll("use")) {
    const glyph = document.getElementById(use.href.baseVal.slice(1));
    if (!glyph) faults.push(use.outerHTML);
  }
  return faults;
}"""
# Colours are slow to judge, so text that looks the same is judged once. Only
# a look that has passed is kept, so a fault shows on every page that has it.
_judged = set()


@cache
def _axe():
    source = node_modules(ROOT / ".cache") / "axe-core/axe.min.js"
    return source.read_text()


def barriers(tab, rules=WCAG):
    """What axe objects to. This empties the page's formulas and figures."""
    if not tab.evaluate("'axe' in window"):
        tab.evaluate(_axe() + ";0")
    found = tab.evaluate(
        AUDIT, {"rules": rules, "judged": json.dumps([*_judged])}
    )
    if not found["faults"]:
        _judged.update(found["judged"])
    return found["faults"]
