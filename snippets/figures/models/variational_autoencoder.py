"""Figures for the variational autoencoder page."""

import numpy as np
from matplotlib.figure import Figure

from snippets.data.digits import INKED
from snippets.figures.style import new_figure
from snippets.models.variational_autoencoder import train_vae


def codes_and_digits() -> Figure:
    """On the left, the codes of zeros, ones and sevens form three groups
    around the origin. On the right, a five by five grid of decoded images
    blends from one digit into another."""
    rows = INKED[np.isin(INKED[:, 0], [0, 1, 7])][:200]
    x = rows[:, 1:] == 1
    encoder, decoder, _ = train_vae(x, 2, rng=0)
    means = (x @ encoder[:-1] + encoder[-1])[:, :2]
    figure, (ax, picture) = new_figure(1, 2, height=2.8)
    for digit, marker in [(0, "o"), (1, "s"), (7, "^")]:
        ax.plot(*means[rows[:, 0] == digit].T, marker, ms=3, label=digit)
    ax.set(xlabel="z₁", ylabel="z₂", xlim=(-3, 3), ylim=(-3, 3), aspect=1)
    figure.legend(loc="outside upper left", ncols=3, markerscale=2)
    grid = np.linspace(-1.5, 1.5, 5)
    scores = np.array([[[a, b, 1] for a in grid] for b in -grid]) @ decoder
    tiles = (1 / (1 + np.exp(-scores))).reshape(5, 5, 8, 8)
    tiles = np.pad(tiles, [(0, 0), (0, 0), (1, 1), (1, 1)])
    sheet = tiles.swapaxes(1, 2).reshape(50, 50)
    picture.imshow(sheet, "gray_r", vmin=0, vmax=1, interpolation="none")
    picture.axis("off")
    return figure
