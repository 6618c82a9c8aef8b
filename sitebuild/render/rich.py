"""The HTML of a cell's pictures, tables and other rich outputs."""

import base64

import markdown
from markupsafe import Markup

from sitebuild.render.trees import parse, remove

OUTPUT = Markup('<div class="output" tabindex="0">{}</div>')
IMAGE = Markup('<img src="data:{};base64,{}" alt="{}">')
TEXT = Markup("<pre><code>{}</code></pre>")
FORMULA = Markup(r'<div class="arithmatex">\[{}\]</div>')


def rich_outputs(outputs: list[tuple[str, str]], alt: str) -> Markup:
    alt = alt or "The figure that the code above draws"
    shown = (_shown(form, data, alt) for form, data in outputs)
    return Markup().join(map(OUTPUT.format, shown))


def _shown(form: str, data: str, alt: str) -> Markup:
    if form == "image/svg+xml":
        data = base64.b64encode(data.encode()).decode()
    if form.startswith("image/"):
        return IMAGE.format(form, "".join(data.split()), alt)
    if form == "text/latex":
        return FORMULA.format(data.strip().strip("$"))
    if form == "text/markdown":
        return Markup(markdown.markdown(data, extensions=["tables"]))
    return _restyled(data) if form == "text/html" else TEXT.format(data)


def _restyled(html: str) -> Markup:
    """A pandas table sheds its own look, and takes the site's."""
    body = parse(html)
    remove(body, "style[scoped]")
    for table in body.css("table.dataframe"):
        for name in list(table.attributes):
            del table.attrs[name]
    return Markup(body.inner_html)
