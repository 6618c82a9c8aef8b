"""Lays a figure out, and finds whether it fits its canvas.

Making, measuring and drawing the ticks is most of the cost of a picture, and
most states of a slider have the same ones. So states with the same
surroundings share one layout, and one drawing of each axis.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from typing import Any
from xml.etree.ElementTree import Element

import numpy as np
from matplotlib.axis import Axis
from matplotlib.backend_bases import RendererBase
from matplotlib.figure import Figure

SHARED = "shared-axis-"


@dataclass
class Layout:
    positions: list[Any]  # of the axes, and of the figure's own texts
    drawn: dict[str, list[Element]] = field(default_factory=dict)
    is_shared: bool = False  # whether an earlier state made it

    def fill_in(self, svg: Element) -> None:
        """The first state gives each axis its drawing; the others take it."""
        for group in svg.findall(".//*[@id]"):
            if (name := group.attrib["id"]).startswith(SHARED):
                group[:] = self.drawn.setdefault(name, list(group))
        # An axis drawn anew defines the tick mark that another brought along.
        first: dict[str | None, Element] = {}
        for defs in svg.findall(".//{*}defs"):
            defs[:] = [
                d for d in defs if first.setdefault(d.get("id"), d) is d
            ]


Layouts = dict[str, Layout]  # by the surroundings


def lay_out(figure: Figure, layouts: Layouts | None) -> Layout:
    """Place the axes, as an earlier state did if there was one like this."""
    engine = figure.get_layout_engine()
    if engine is None:
        return Layout([])
    plain = list(filter(_is_plain, _each_axis(figure)))
    if layouts is None or figure.subfigs:
        layouts, key = {}, ""
    else:
        key = _surroundings(figure, plain)
    for number, axis in enumerate(plain):
        axis.set_gid(f"{SHARED}{number}")
    parts: list[Any] = [*figure.axes, *figure.texts]
    if layout := layouts.get(key):
        layout.is_shared = True
        for part, position in zip(parts, layout.positions, strict=True):
            counted = part.get_in_layout()
            part.set_position(position)
            part.set_in_layout(counted)
        for axis in plain:
            axis.set_visible(False)
            vars(axis)["draw"] = partial(_leave_room, axis)
    else:
        engine.execute(figure)
        boxes = [ax.get_position(original=True) for ax in figure.axes]
        texts = [text.get_position() for text in figure.texts]
        layout = layouts[key] = Layout([*boxes, *texts])
    # Left to savefig, the layout would cost a second drawing.
    figure.set_layout_engine(None)
    return layout


def fits(figure: Figure, renderer: RendererBase, layout: Layout) -> bool:
    """A shared layout's ticks were measured in the state that made it."""
    with _without_ticks(figure, layout.is_shared):
        drawn = figure.get_tightbbox(renderer)
    canvas = figure.bbox_inches.padded(0.03)
    return not np.any([drawn.min < canvas.min, drawn.max > canvas.max])


def _each_axis(figure: Figure) -> list[Axis]:
    return [axis for ax in figure.axes for axis in (ax.xaxis, ax.yaxis)]


def _is_plain(axis: Axis) -> bool:
    """Whether `_describe` says all about it, and no title makes way for it."""
    axis.get_major_formatter().set_locs(list(axis.get_majorticklocs()))
    looks = axis.get_tick_params() | {"minor": axis.get_tick_params("minor")}
    return axis.axes.name == "rectilinear" and not (
        # Matplotlib makes a second tick only once code asks for the ticks.
        len(axis.majorTicks + axis.minorTicks) > 2
        or any(map(looks.get, ["top", "labeltop", "gridOn"]))
        or looks["minor"].get("gridOn")
        or axis.get_label_position() == "top"
        or axis.get_major_formatter().get_offset()
        or not axis.get_visible()
    )


def _describe(axis: Axis) -> Iterator[object]:
    label = axis.label
    yield axis.get_visible(), list(axis.get_view_interval()), axis.labelpad
    yield label, label.get_color(), label.get_rotation(), label.get_visible()
    yield hash(label.get_fontproperties()), axis.get_label_position()
    for which, ticker in ("major", axis.major), ("minor", axis.minor):
        assert ticker.locator and ticker.formatter
        places = list(ticker.locator())
        yield axis.get_transform().transform(places).tolist()
        yield ticker.formatter.format_ticks(places)
        yield axis.get_tick_params(which)  # type: ignore[arg-type]


def _surroundings(figure: Figure, plain: list[Axis]) -> str:
    """All that takes room around the axes, or shows in their ticks."""
    seen: list[Any] = []
    with _without_ticks(figure):
        for ax in figure.axes:
            box = ax.get_tightbbox(for_layout_only=True)
            seen += [box and np.round(box.extents, 1).tolist(), ax.axison]
            # Where the spines stand, and so the ticks.
            for place in ax.get_xaxis_transform, ax.get_yaxis_transform:
                seen += [place("tick1").transform([1, 1]).tolist()]
    for axis in _each_axis(figure):
        seen += [axis in plain, *_describe(axis)]
    seen += [text.get_window_extent().height for text in figure.texts]
    seen += [legend.get_window_extent().bounds for legend in figure.legends]
    return repr(seen)


def _leave_room(axis: Axis, renderer: RendererBase) -> None:
    renderer.open_group("axis", gid=axis.get_gid())
    renderer.close_group("axis")


@contextmanager
def _without_ticks(figure: Figure, hide: bool = True) -> Iterator[None]:
    spines = [spine for ax in figure.axes for spine in ax.spines.values()]
    parts = [*_each_axis(figure), *spines] if hide else []
    hidden = [part for part in parts if part.get_visible()]
    for part in hidden:
        part.set_visible(False)
    yield
    for part in hidden:
        part.set_visible(True)
