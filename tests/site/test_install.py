"""The package works outside the checkout, and the pages under Zensical."""

import os
import shutil

import pytest

from tests.wiki import (
    ADDRESSES,
    BIN,
    CONCEPTS,
    ROOT,
    content,
    new_environment,
    run,
)

USE = """
import importlib.metadata, math, snippets
from snippets import *
assert math.isclose(kl_divergence([1, 0], [0.5, 0.5], base=2), 1)
print(*sorted(d.name for d in importlib.metadata.distributions()))
"""


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """The working tree, as a repository of its own."""
    folder = tmp_path_factory.mktemp("checkout")
    for name in ("docs", "snippets", "sitebuild"):
        skipped = shutil.ignore_patterns("__pycache__")
        shutil.copytree(ROOT / name, folder / name, ignore=skipped)
    for name in ("pyproject.toml", "mkdocs.yml", "README.md", "LICENSE.md"):
        shutil.copy(ROOT / name, folder)
    git = "git", "-c", "user.name=test", "-c", "user.email=test@example.org"
    for step in (["init"], ["add", "."], ["commit", "-m", "Snapshot"]):
        run(*git, *step, cwd=folder)
    return folder


@pytest.fixture(scope="module")
def wheel(checkout, tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    run(BIN / "uv", "build", "--wheel", "-o", folder, checkout)
    return next(folder.glob("*.whl"))


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_the_functions_need_only_numpy_and_scipy(request, source, tmp_path):
    if source == "wheel":
        package = request.getfixturevalue("wheel")
    else:
        package = f"git+{request.getfixturevalue('checkout').as_uri()}"
    python = new_environment(tmp_path / "env", package)
    installed = run(python, "-I", "-c", USE, cwd=tmp_path)
    assert installed.split() == [
        "bits-and-priors",
        "lazy-loader",
        "numpy",
        "packaging",
        "scipy",
    ]
    typed = "from snippets import kl_divergence\nreveal_type(kl_divergence)"
    report = run(
        BIN / "mypy", "--python-executable", python, "-c", typed, cwd=tmp_path
    )
    assert "base: " in report and "ndarray" in report


def test_a_teacher_can_build_the_site(wheel, site, tmp_path):
    pins = "-c", ROOT / "requirements.txt"
    python = new_environment(tmp_path / "env", *pins, f"{wheel}[site]")
    command = python.with_name("bits-and-priors")
    assert "0." in run(command, "--version") and "serve" in run(
        command, "--help"
    )
    cached = os.environ | {"BITS_AND_PRIORS_CACHE": str(ROOT / ".cache")}
    run(command, "build", "out", "--url", "", cwd=tmp_path, env=cached)
    for page in (f"{address}index.html" for address in ADDRESSES):
        assert (tmp_path / "out" / page).read_text() == (
            site / page
        ).read_text()


def test_zensical_builds_the_concept_pages(checkout, site, tmp_path):
    folder = shutil.copytree(checkout, tmp_path / "wiki")
    cached = os.environ | {"BITS_AND_PRIORS_CACHE": str(ROOT / ".cache")}
    run(BIN / "zensical", "build", cwd=folder, env=cached)

    def computed(page):
        formulas = page.css("[data-tex]:has(mjx-container)")
        shown = ".snippet > pre, figure .plot, td, figcaption"
        return (
            [formula.attrs["data-tex"] for formula in formulas],
            [part.text() for part in page.css(shown)],
        )

    for slug in CONCEPTS:
        theirs, ours = content(folder / "site", slug), content(site, slug)
        assert computed(theirs) == computed(ours), slug
