"""Compacting a formula's SVG moves none of its glyphs."""

import json
import os

from sitebuild.assets.toolchain import node_modules
from tests.wiki import CONCEPTS, ROOT, content, run

PLAIN_MATHJAX = """
const MathJax = require("mathjax");
MathJax.init({ loader: { load: ["input/tex", "output/svg"] },
               svg: { fontCache: "none" } }).then(async () => {
  for (const tex of JSON.parse(require("fs").readFileSync(0))) {
    const node = await MathJax.tex2svgPromise(tex, { display: true });
    console.log(MathJax.startup.adaptor.outerHTML(node.children[0]));
  }
});
"""
# As text, since Playwright is slow to carry a long list.
EDGES = """(side) => JSON.stringify([
  ...document.querySelectorAll(side),
].map((svg) => {
  const origin = svg.getBoundingClientRect();
  return [...svg.querySelectorAll("use, path:not([d='']), rect, line")]
    .map((part) => part.getBoundingClientRect())
    .flatMap((box) => [box.x - origin.x, box.y - origin.y, box.width]);
}))"""


def test_display_formulas_match_plain_mathjax(tab, site, tmp_path):
    script = tmp_path / "plain.cjs"
    script.write_text(PLAIN_MATHJAX)
    pages = [content(site, slug) for slug in CONCEPTS[::3]]
    formulas = [f for page in pages for f in page.css("div[data-tex]")]
    texs = [formula.attrs["data-tex"] for formula in formulas]
    plain = run(
        *("node", script),
        input=json.dumps(texs),
        env=os.environ | {"NODE_PATH": str(node_modules(ROOT / ".cache"))},
    )
    glyphs = "".join(page.css_first(".glyphs").html for page in pages)
    ours = "".join(formula.css_first("svg").html for formula in formulas)
    tab.set_content(f"{glyphs}<div id=a>{ours}</div><div id=b>{plain}</div>")
    sides = [json.loads(tab.evaluate(EDGES, f"#{s} > svg")) for s in "ab"]
    for tex, a, b in zip(texs, *sides, strict=True):
        gaps = [abs(x - y) for x, y in zip(a, b, strict=True)]
        assert max(gaps) < 0.25, tex
