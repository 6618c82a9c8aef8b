"""Kernel density estimates, and a score for choosing their bandwidth."""

import numpy as np
from numpy.typing import ArrayLike

from snippets.checks import as_array, as_points
from snippets.numerics import log_sum

# The Nile's annual flow at Aswan, 1871 to 1970, in 10^8 cubic metres. Public
# domain; analysed by G. W. Cobb (1978), and taken from R's datasets package.
NILE = np.array([
    1120, 1160, 963, 1210, 1160, 1160, 813, 1230, 1370, 1140,
    995, 935, 1110, 994, 1020, 960, 1180, 799, 958, 1140,
    1100, 1210, 1150, 1250, 1260, 1220, 1030, 1100, 774, 840,
    874, 694, 940, 833, 701, 916, 692, 1020, 1050, 969,
    831, 726, 456, 824, 702, 1120, 1100, 832, 764, 821,
    768, 845, 864, 862, 698, 845, 744, 796, 1040, 759,
    781, 865, 845, 944, 984, 897, 822, 1010, 771, 676,
    649, 846, 812, 742, 801, 1040, 860, 874, 848, 890,
    744, 749, 838, 1050, 918, 986, 797, 923, 975, 815,
    1020, 906, 901, 1170, 912, 746, 919, 718, 714, 740,
])  # fmt: skip


def kde_logpdf(x: ArrayLike, data: ArrayLike, bandwidth: float) -> np.ndarray:
    """The log density at x of equal Gaussian bumps centred on the data."""
    x, data = as_points(x, "x"), as_points(data, "data")
    if not (data.size and abs(data).max() < 1e150):
        raise ValueError("data is empty, or has an infinite or huge entry")
    if data.squeeze().ndim > 1 or not 0 < bandwidth < np.inf:
        raise ValueError("pass one column of data, and a bandwidth above 0")
    # A few places at a time, so that the table of bumps stays small.
    parts = np.array_split(x.reshape(-1, 1), 1 + x.size * data.size // 20_000)
    scores = ((part - data.ravel()) / bandwidth for part in parts)
    sums = np.concatenate([log_sum(-0.5 * z**2) for z in scores])
    total_area = data.size * float(bandwidth) * np.sqrt(2 * np.pi)
    return sums.reshape(x.shape) - np.log(total_area)


def kde_leave_one_out(data: ArrayLike, bandwidth: float) -> float:
    """The mean log density of each point, estimated from all the others."""
    x = as_array(data, "data").squeeze()
    if x.ndim != 1:
        raise ValueError("data must be one column of two or more values")
    n = len(x)
    logs = [kde_logpdf(x[i], np.delete(x, i), bandwidth) for i in range(n)]
    return float(np.mean(logs))


__test__ = {
    "formula": """
        >>> x, h = 850, 60
        >>> bumps = np.exp(-(((x - NILE) / h) ** 2) / 2) / np.sqrt(2 * np.pi)
        >>> density = bumps.sum() / (NILE.size * h)
        >>> print(f"{density:.6f} {np.exp(kde_logpdf(x, NILE, h)):.6f}")
        0.002357 0.002357
    """,
    "three_answers": """
        >>> from statistics import NormalDist
        >>> bell = NormalDist(NILE.mean(), NILE.std()).pdf(850)
        >>> count = np.sum((800 <= NILE) & (NILE < 900))
        >>> print(f"Gaussian  {bell:.5f}")
        Gaussian  0.00218
        >>> print(f"histogram {count / (NILE.size * 100):.5f}")
        histogram 0.00250
        >>> print(f"kernel    {np.exp(kde_logpdf(850, NILE, 60)):.5f}")
        kernel    0.00236
    """,
    "choice": """
        >>> widths = np.arange(20, 151, 5)
        >>> scores = [kde_leave_one_out(NILE, h) for h in widths]
        >>> best = widths[np.argmax(scores)]
        >>> print(f"best bandwidth {best}: {max(scores):.3f} nats per year")
        best bandwidth 85: -6.560 nats per year
        >>> rule = (4 / (3 * NILE.size)) ** 0.2 * NILE.std(ddof=1)
        >>> print(f"rule of thumb {rule:.0f}")
        rule of thumb 71
    """,
    "spikes": """
        >>> for h in [100, 10, 1, 0.1, 0.01]:
        ...     seen = kde_logpdf(NILE, NILE, h).mean()
        ...     unseen = kde_leave_one_out(NILE, h)
        ...     print(f"h = {h:4}: training {seen:.2f}, left out {unseen:.1f}")
        h =  100: training -6.54, left out -6.6
        h =   10: training -6.30, left out -9.1
        h =    1: training -5.15, left out -264.9
        h =  0.1: training -2.99, left out -25970.5
        h = 0.01: training -0.69, left out -2596750.7
    """,
    "scipy_factor": """
        >>> from scipy import stats
        >>> for factor in [60, 60 / NILE.std(ddof=1)]:
        ...     kde = stats.gaussian_kde(NILE, bw_method=factor)
        ...     h = np.sqrt(kde.covariance.item())
        ...     print(f"bandwidth {h:5.0f}: density {kde(850).item():.5f}")
        bandwidth 10154: density 0.00004
        bandwidth    60: density 0.00236
    """,
    "contest": """
        >>> from statistics import NormalDist
        >>> bell, bumps = np.empty(100), np.empty(100)
        >>> for year, flow in enumerate(NILE):
        ...     rest = np.delete(NILE, year)
        ...     fit = NormalDist(rest.mean(), rest.std())
        ...     bell[year] = np.log(fit.pdf(flow))
        ...     bumps[year] = kde_logpdf(flow, rest, 85)
        >>> print(f"Gaussian {bell.mean():.3f}, kernel {bumps.mean():.3f}")
        Gaussian -6.565, kernel -6.560
        >>> gain = bumps - bell
        >>> print(f"gain {gain.mean():.3f} ± {gain.std(ddof=1) / 10:.3f}")
        gain 0.004 ± 0.026
    """,
}
