"""The HTML of an embedded function, example or figure."""

import ast
from itertools import groupby
from typing import Any

import pygments
from markupsafe import Markup
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonConsoleLexer, PythonLexer
from pygments.token import Name, Operator, Punctuation, Token, Whitespace

from sitebuild.plan.embeds import Embed
from sitebuild.plan.labs import shown_output
from sitebuild.render.rich import rich_outputs
from sitebuild.render.trees import parse
from sitebuild.run.project import Project

CODE = Markup(
    '<div class="highlight snippet" data-name="{name}" data-copy="{script}"'
    ' data-kind="{kind}" data-helpers="{helpers}" data-call="{call}">'
    "<pre><code>{code}</code></pre>{bar}{rest}</div>"
)
BAR = Markup(
    '<div class="code-bar">{}'
    '<button type="button" class="copy">Copy</button></div>'
)
NO_RUN = Markup("<span>Needs {}, so copy it to run it</span>")
NOT_IN_BROWSER = {"scipy": "SciPy", "matplotlib": "Matplotlib"}
RUN = Markup('<button type="button" class="run-open">Edit and run</button>')
# page/rest.js fills the fold with these runs of the lines in data-copy.
REST = Markup(
    '<details class="rest" data-lines="{runs}"><summary>The script has '
    "{count} more {lines}</summary></details>"
)
PLOT = Markup('<div class="plot" role="img" aria-label="{alt}">{svg}</div>')
FIGURE_CODE = Markup(
    '<details class="figure-code"><summary>Code for this figure</summary>'
    "{}</details>"
)
SAVE = Markup(
    '<div class="figure-save">'
    '<button type="button" data-tool="save-figure" value="{0}.svg"'
    ' aria-label="Download this figure as SVG">SVG</button>'
    '<button type="button" data-tool="save-figure" value="{0}.png"'
    ' aria-label="Download this figure as PNG">PNG</button></div>'
)
# A cell needs the cells before it, so it is downloaded rather than copied.
CELL = Markup(
    '<div class="highlight snippet no-copy"><pre><code>{}'
    '<span class="go">{}</span></code></pre></div>'
)
SLIDER = Markup(
    '<label class="slider"><span>{label}: <b>{value}</b></span>'
    '<input type="range" min="0" max="{last}" value="{index}"'
    ' autocomplete="off" data-states="{key}" aria-label="{label}"'
    ' aria-valuetext="{value}: {titles}"></label>'
)
# As elements these would be a quarter of a page, for a phone to style.
UNCOLOURED = {Name, Operator, Punctuation, Whitespace}
_FORMATTER = HtmlFormatter(nowrap=True)


def render(embed: Embed, project: Project) -> str:
    if embed.kind == "cell":
        return _cell(embed, project)
    if embed.kind != "figure":
        return _code(embed, project)
    slider = ""
    if embed.frames and project.edition.interactive:
        frames: dict[str, Any] = project.result(embed.frames)
        key = embed.frames.key
        slider = Markup().join(
            SLIDER.format(key=key, titles=frames["titles"], **control)
            for control in frames["controls"]
        )
    plot = PLOT.format(alt=embed.alt, svg=Markup(project.result(embed.job)))
    save = SAVE.format(embed.name) if project.edition.interactive else ""
    return plot + slider + save + FIGURE_CODE.format(_code(embed, project))


def _cell(embed: Embed, project: Project) -> str:
    number, _, view = embed.name.partition(" ")
    output = project.result(embed.job)[int(number)]
    if bool(output["svg"]) != bool(embed.alt) and not embed.job.png:
        raise ValueError(
            "a cell that draws needs 'alt' and 'caption' metadata"
        )
    if view == "plot":
        plot = PLOT.format(alt=embed.alt, svg=Markup(output["svg"]))
        return plot + SAVE.format(f"figure_{number}")
    printed = shown_output(output["text"], view)
    rich = rich_outputs([] if view == "code" else output["rich"], embed.alt)
    if not embed.shown:
        text = CELL.format("", printed) if printed else Markup("<div></div>")
        return text + rich
    code = CELL.format(highlight(embed.shown), printed and "\n" + printed)
    return code + rich


def highlight(code: str, *, session: bool = False) -> Markup:
    lexer = PythonConsoleLexer() if session else PythonLexer()
    tokens = (
        (Token if kind in UNCOLOURED else kind, text)
        for kind, text in lexer.get_tokens(code)
    )
    return Markup(pygments.format(tokens, _FORMATTER))


def _foldable_lines(helpers: str) -> int:
    """How many lines the editor may fold: all but the data at the end."""
    statements = ast.parse(helpers).body
    code = [s for s in statements if not isinstance(s, ast.Assign)]
    return (code[-1].end_lineno or 1) if code else 1


def _rest(embed: Embed) -> Markup:
    lines, unshown = embed.script.split("\n"), embed.unshown
    count = sum(bool(lines[number].strip()) for number in unshown)
    groups = groupby(enumerate(unshown), lambda pair: pair[1] - pair[0])
    runs = [[number for _, number in group] for _, group in groups]
    return REST.format(
        runs=" ".join(f"{run[0]}-{run[-1]}" for run in runs),
        count=count,
        lines="line" if count == 1 else "lines",
    ) * bool(count)


def _bar(embed: Embed) -> Markup:
    needs = [n for key, n in NOT_IN_BROWSER.items() if key in embed.packages]
    return BAR.format(
        RUN if embed.runs_in_browser else NO_RUN.format(" and ".join(needs))
    )


def _shown(embed: Embed) -> Markup:
    if embed.kind == "function":
        return Markup("\n\n").join(map(_with_anchor, embed.parts))
    return highlight(embed.shown, session=embed.kind == "example")


def _with_anchor(definition: str) -> Markup:
    code = parse(highlight(definition))
    if name := code.css_first(".nf, .nc"):  # a constant has none
        name.attrs["id"] = f"function-{name.text()}"
    return Markup(code.inner_html)


def _code(embed: Embed, project: Project) -> Markup:
    return CODE.format(
        name=embed.name,
        script=embed.script,
        helpers=_foldable_lines(embed.helpers),
        kind=embed.kind,
        call=embed.call,
        code=_shown(embed),
        rest=_rest(embed) if project.edition.interactive else "",
        bar=_bar(embed) if project.edition.interactive else "",
    )
