"""The same pages on the stock stack: markdown-exec, MathJax in the browser.

Inline values and fact boxes arrive already computed, which only favours the
stock stack.
"""

import json
import re
import shutil

import nbformat
import yaml
from mkdocs.config import load_config

from sitebuild.assets.toolchain import node_modules
from sitebuild.plan import labs
from sitebuild.read.text.outline import replace_fences
from sitebuild.render.text import expand
from sitebuild.run.kinds.variants import PUBLIC_VARIANTS
from sitebuild.run.project import Edition, Project
from tests.wiki import ROOT

TO_SVG = """
import io
def to_svg(figure):
    buffer = io.StringIO()
    figure.savefig(buffer, format="svg")
    plt.close(figure)
    return buffer.getvalue()
"""
VARIANTS = """
from sitebuild.run.kinds.variants import public_variants
variants = public_variants({name})
for variant in variants[:{count}]:
    replies = [slip["reply"] for slip in variant["slips"]]
    texts = [variant["wording"], *variant.get("options", [])]
    if {count} > 1:
        texts += [variant["steps"], *replies]
    print(*texts, sep="\\n\\n", end="\\n\\n")
"""
MATHJAX = """
window.MathJax = {
  loader: {
    paths: { fonts: new URL("fonts", document.currentScript.src).href },
  },
  tex: { macros: %s },
  options: { ignoreHtmlClass: ".*|", processHtmlClass: "arithmatex" },
};
"""


def _blocks(embed, with_states):
    if embed.kind == "question":
        count = PUBLIC_VARIANTS if with_states else 1
        code = embed.job.script + VARIANTS.format(name=embed.name, count=count)
        return f'```python exec="on"\n{code}```'
    shown = f"```python\n{embed.shown}\n```\n\n"
    if embed.kind != "figure":
        return f'{shown}```python exec="on" result="text"\n{embed.script}```'
    code = (embed.frames or embed.job).script + TO_SVG
    if embed.frames and with_states:
        code += f"sliders = {embed.frames.text}.sliders\n"
        code += "from itertools import product\n"
        code += "grid = product(*dict(sliders).values())\n"
        code += f"states = [to_svg({embed.name}(*at)) for at in grid]\n"
    code += f"print(to_svg({embed.name}()))\n"
    return f'{shown}```python exec="on" html="on"\n{code}```'


def _markdown(page, project, with_states):
    def replace(fence):
        embed = project.plan(page).embeds.get(fence.key)
        return embed and _blocks(embed, with_states)

    return replace_fences(expand(page, project), replace)


def _notebook(page, project):
    cells = [nbformat.v4.new_code_cell(labs.setup(page, project.library))]
    for cell in page.cells[1:]:
        if cell.is_code:
            cells.append(
                nbformat.v4.new_code_cell(labs.solved(cell.text, page))
            )
        else:
            cells.append(nbformat.v4.new_markdown_cell(cell.text))
    return nbformat.writes(nbformat.v4.new_notebook(cells=cells))


def write_stock(folder, everything, root=ROOT):
    """With `everything` it has labs, sliders' states and all variants."""
    options = load_config(str(root / "mkdocs.yml")).mdx_configs[
        "sitebuild.extension"
    ]
    project, docs = Project(root, Edition(), **options), folder / "docs"
    project.compute(project.pages.values())
    for page in project.pages.values():
        (folder / page.file).parent.mkdir(parents=True, exist_ok=True)
        if not page.cells:
            (folder / page.file).write_text(
                _markdown(page, project, everything)
            )
        elif everything:
            (folder / page.file).write_text(_notebook(page, project))
    modules = node_modules(project.cache)
    shutil.copytree(
        modules / "mathjax",
        docs / "mathjax",
        ignore=shutil.ignore_patterns("*.md"),
    )
    font = "mathjax-newcm-font/chtml"
    shutil.copytree(modules / "@mathjax" / font, docs / "fonts" / font)
    macros = {
        name: [body, len(set(re.findall(r"#\d", body)))]
        for name, body in project.macros.items()
    }
    (docs / "recipe.js").write_text(MATHJAX % json.dumps(macros))
    jupyter = {"execute": True, "cache": False, "include": ["*.ipynb"]}
    config = {
        "site_name": "Stock",
        "theme": {
            "name": "material",
            "font": False,
            "features": ["content.code.copy"],
        },
        "plugins": ["search", {"markdown-exec": {"languages": ["python"]}}]
        + ([{"mkdocs-jupyter": jupyter}] if everything else []),
        "extra_javascript": ["recipe.js", "mathjax/tex-mml-chtml.js"],
        "markdown_extensions": [
            *("admonition", "def_list", "tables", "pymdownx.details"),
            *("pymdownx.superfences", "pymdownx.blocks.caption"),
            {"pymdownx.arithmatex": {"generic": True}},
        ],
    }
    (folder / "mkdocs.yml").write_text(yaml.safe_dump(config))
    return folder
