"""Draws a figure as compact SVG that follows the page's colour scheme."""

import gzip
import io
import itertools
import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from inspect import signature
from typing import Any, NamedTuple
from unittest.mock import patch
from xml.etree.ElementTree import fromstring

import matplotlib
import matplotlib.pyplot as plt
import numpy as np
from matplotlib.backends.backend_svg import RendererSVG
from matplotlib.figure import Figure

from sitebuild.errors import BuildFailure
from sitebuild.run.kinds.layout import Layouts, fits, lay_out
from sitebuild.run.kinds.svg import compact
from sitebuild.run.tags import Tags

matplotlib.use("svg")
MOST_FRAME_BYTES = 100_000
MOST_STATES = 150


class Picture(NamedTuple):
    svg: str
    titles: str


def forget_settings() -> None:
    """Undo a matplotlibrc, and whatever an earlier script set."""
    matplotlib.rcdefaults()
    plt.close("all")


@contextmanager
def measuring_once() -> Iterator[None]:
    """Matplotlib keeps the sizes of texts for one renderer, and makes many."""
    name, sizes = "get_text_width_height_descent", {}
    measure = getattr(RendererSVG, name)

    def recall(renderer: Any, text: str, font: Any, ismath: Any) -> Any:
        if (key := (text, hash(font), ismath)) not in sizes:
            sizes[key] = measure(renderer, text, font, ismath)
        return sizes[key]

    with patch.object(RendererSVG, name, recall):
        yield


def png(function: Callable[..., Figure]) -> bytes:
    output = io.BytesIO()
    function().savefig(output, format="png", dpi=150)
    return output.getvalue()


def draw(
    function: Callable[..., Figure],
    *arguments: float,
    layouts: Layouts | None = None,
) -> Picture:
    settings: Any = {"svg.fonttype": "none", "svg.hashsalt": function.__name__}
    output, fitted = io.StringIO(), []

    def measure(event: Any) -> None:
        # This renderer has just measured every text, and remembers them.
        fitted.append(fits(figure, event.renderer, layout))

    with matplotlib.rc_context(settings):
        try:
            figure = function(*arguments)
            layout = lay_out(figure, layouts)
            figure.canvas.mpl_connect("draw_event", measure)
            figure.savefig(output, format="svg", transparent=True, dpi=110)
        finally:
            plt.close("all")
    if not fitted[-1]:
        at = f" at {', '.join(map(_shown, arguments))}" if arguments else ""
        raise BuildFailure(f"text runs off the figure{at}; shorten or wrap it")
    titles = [figure.get_suptitle()]
    for ax in figure.axes:
        titles += [ax.get_title("left"), ax.get_title(), ax.get_title("right")]
    spoken = "; ".join(title.replace("\n", "; ") for title in titles if title)
    layout.fill_in(svg := fromstring(output.getvalue()))
    return Picture(compact(svg), spoken)


def frames(function: Callable[..., Figure]) -> dict[str, Any]:
    """Every state of the sliders, with the tags they share stored once."""
    # A wiki stored at version 1 has a style.py that declares a single one.
    sliders = vars(function).get("sliders") or [vars(function)["slider"]]
    defaults = [p.default for p in signature(function).parameters.values()]
    controls = list(map(_control, sliders, defaults))
    if len(controls) < len(sliders):
        raise BuildFailure("give the figure an argument for each slider")
    grid = list(itertools.product(*(values for _, values in sliders)))
    if len(grid) > MOST_STATES:
        raise BuildFailure(f"{len(grid)} states; use at most {MOST_STATES}")
    tags = Tags()
    layouts: Layouts = {}
    states = []
    for values in grid:
        svg, titles = draw(function, *values, layouts=layouts)
        if not titles:
            raise BuildFailure("a slider's figure needs a title with numbers")
        shown, indices = list(map(_shown, values)), tags.pack(svg)
        states.append({"values": shown, "titles": titles, "tags": indices})
    data = json.dumps(
        {"tags": tags.stored, "states": states}, separators=(",", ":")
    )
    if (size := len(gzip.compress(data.encode(), 6))) > MOST_FRAME_BYTES:
        raise BuildFailure(
            f"the slider's states take {size} bytes compressed, over "
            f"{MOST_FRAME_BYTES}; use fewer values or fewer points"
        )
    start = [control["index"] for control in controls]
    first = np.ravel_multi_index(start, [len(v) for _, v in sliders])
    titles = states[first]["titles"]
    return {"controls": controls, "titles": titles, "data": data}


def _control(
    slider: tuple[str, list[float]], default: float
) -> dict[str, Any]:
    label, values = slider
    start = np.flatnonzero(np.isclose(values, default, atol=1e-15))
    if not start.size:
        raise BuildFailure("the default is not among the slider's values")
    place = {"index": int(start[0]), "last": len(values) - 1}
    return place | {"label": label, "value": _shown(values[start[0]])}


def _shown(value: float) -> str:
    return f"{value:.0f}" if abs(value) >= 1000 else f"{value:.4g}"
