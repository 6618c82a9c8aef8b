"""Each data set gives the summary that is published for it."""

import numpy as np
import pytest
from scipy import stats

from snippets.data import (
    counts,
    digits,
    flights,
    measurements,
    penguins,
    series,
    tables,
    texts,
    weather,
)


def slope(x, y):
    return np.polyfit(x, y, 1)[0]


def galton_slope():
    heights = np.meshgrid(tables.GALTON_CHILD, tables.GALTON_PARENT)
    child, parent = (np.repeat(h, tables.GALTON_COUNTS.flat) for h in heights)
    return slope(parent, child)


def stack_loss_fit():
    design = np.c_[np.ones(21), tables.STACK_LOSS[:, :3]]
    return np.linalg.lstsq(design, tables.STACK_LOSS[:, 3])[0]


SUMMARIES = {
    "deaths by kick": (counts.HORSE_KICKS @ np.arange(5), 122),
    "families": (counts.SAXONY_BOYS.sum(), 6115),
    "throws": (counts.WELDON_DICE.sum(), 26306),
    "fates by class": (counts.TITANIC_BY_CLASS.sum(axis=0), [1490, 711]),
    "fates by sex": (counts.TITANIC_BY_SEX.sum(axis=0), [1490, 711]),
    "years of more boys": (sum(counts.LONDON_BOYS > counts.LONDON_GIRLS), 82),
    "light's speed": (measurements.MICHELSON.mean(), 852.4),
    "light's time": (measurements.NEWCOMB.mean(), 26.21),
    "strikes": (len(measurements.STRIKE_DAYS), 62),
    "Student's t": (stats.ttest_rel(*measurements.EXTRA_SLEEP)[0], -4.062),
    "Darwin's total": (measurements.DARWIN_MAIZE.sum(), 314),
    "bearings": (
        stats.weibull_min.fit(measurements.BEARING_LIVES, floc=0)[::2],
        (2.102, 81.88),
    ),
    "the first digit": (digits.HANDWRITTEN[0, :7], [0, 0, 0, 5, 13, 9, 1]),
    "eruptions": (measurements.ERUPTION_MINUTES.mean(), 3.488),
    "waits": (measurements.WAITING_MINUTES.mean(), 70.9),
    "children": (tables.GALTON_COUNTS.sum(), 928),
    "Galton's slope": (galton_slope(), 0.6463),
    "braking": (slope(tables.CAR_SPEED, tables.CAR_STOPPING), 3.932),
    "stack loss": (stack_loss_fit(), [-39.92, 0.7156, 1.295, -0.1521]),
    "launches": (tables.LAUNCH_FAHRENHEIT.mean(), 69.57),
    "damaged flights": (np.count_nonzero(tables.O_RING_INCIDENTS), 7),
    "every 200th flight": (flights.SAMPLED_FLIGHTS.sum(), 327_346 / 200),
    "the latest airline": (flights.YEAR_DELAY.max(), 21.92),
    "males": (penguins.IS_MALE.sum(), 168),
    "bill length": (penguins.BILL_LENGTH.mean(), 43.99),
    "bill depth": (penguins.BILL_DEPTH.mean(), 17.16),
    "flippers": (penguins.FLIPPER_LENGTH.mean(), 201.0),
    "gentoos": (penguins.BODY_MASS[penguins.SPECIES == 2].mean(), 5092),
    "Lincoln's words": (len(texts.GETTYSBURG.replace("-", " ").split()), 272),
    "the peak of 1957": (series.SUNSPOTS[57], 190.2),
    "carbon dioxide in 2001": (series.MAUNA_LOA_CO2[-12:].mean(), 371),
}


@pytest.mark.parametrize("name", SUMMARIES)
def test_a_published_summary(name):
    found, published = SUMMARIES[name]
    assert found == pytest.approx(published, rel=4e-4)


def test_no_dew_point_is_above_its_airports_temperature():
    mornings = weather.AIRPORT_MORNINGS
    assert mornings.shape == (364, 6)
    assert not np.any(mornings[:, 3:] > mornings[:, :3])


def test_the_digits_in_black_and_white_are_the_grey_ones_rounded():
    grey = digits.HANDWRITTEN
    assert digits.INKED.tolist() == np.c_[grey[:, 0], grey[:, 1:] > 7].tolist()
