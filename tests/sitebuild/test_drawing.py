"""States that share a layout look as they would if each were laid out."""

import pytest

from sitebuild.errors import BuildFailure
from sitebuild.run.kinds import drawing
from snippets.figures.style import new_figure

CHANGES = {
    "data": lambda ax: ax.plot([0, 1], [1, 0]),
    "limits": lambda ax: ax.set_ylim(0, 50_000),
    "offset": lambda ax: ax.set_ylim(0, 1e9),
    "scale": lambda ax: ax.set_xscale("symlog", linthresh=0.1),
    "tick labels": lambda ax: ax.set_yticks([0, 1], ["not at all", "always"]),
    "tick colour": lambda ax: ax.tick_params(color="red"),
    "one tick": lambda ax: ax.get_xticklabels()[2].set_color("red"),
    "minor ticks": lambda ax: ax.minorticks_on(),
    "ticks on top": lambda ax: ax.xaxis.tick_top(),
    "grid": lambda ax: ax.grid(),
    "spine": lambda ax: ax.spines.left.set_position(("data", 0.5)),
    "axis label": lambda ax: ax.set_xlabel("two\nlines"),
    "label colour": lambda ax: ax.xaxis.label.set_color("red"),
    "label weight": lambda ax: ax.xaxis.label.set_weight("bold"),
    "title": lambda ax: ax.set_title("two\nlines"),
    "heading": lambda ax: ax.figure.suptitle("two\nlines"),
    "note": lambda ax: ax.text(1.05, 0.5, "outside"),
    "long title": lambda ax: ax.set_title("title " * 17),
}


def drawn(change, layouts):
    def figure():
        figure, ax = new_figure()
        figure.suptitle("heading")
        ax.set(xlim=(0, 1), ylim=(0, 1), xlabel="x", title="title")
        CHANGES.get(change, id)(ax)
        return figure

    return drawing.draw(figure, layouts=layouts)


@pytest.mark.parametrize("change", list(CHANGES)[:-1])
def test_a_layout_is_shared_only_if_the_surroundings_are(change):
    layouts, alone = {}, drawn(change, None)
    assert drawn(None, layouts) != alone
    assert [drawn(change, layouts), drawn(change, layouts)] == [alone, alone]
    assert len(layouts) == (1 if change == "data" else 2)


def test_words_that_look_like_markup_stay_as_typed():
    def figure():
        figure, ax = new_figure()
        ax.set_title('<g> x="1.2345" fill: #abcdef')
        return figure

    assert '>&lt;g&gt; x="1.2345" fill: #abcdef<' in drawing.draw(figure).svg


def test_a_state_with_a_shared_layout_must_fit_too():
    layouts = {}
    drawn(None, layouts)
    with pytest.raises(BuildFailure, match="runs off"):
        drawn("long title", layouts)
    assert len(layouts) == 1


def test_a_slider_as_version_1_declares_it():
    def figure(height=2):
        figure, ax = new_figure()
        ax.set_title(f"height {height}")
        return figure

    figure.slider = "Height", [1, 2]
    [control] = drawing.frames(figure)["controls"]
    assert (control["label"], control["index"]) == ("Height", 1)
