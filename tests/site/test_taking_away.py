"""Copied scripts and notebooks run where the project is not installed."""

import json
import re
from subprocess import PIPE, Popen

import nbformat
import pytest
from nbclient import NotebookClient

from tests.wiki import CONCEPTS, LABS, ROOT, blocks, new_environment

PAGES = [*CONCEPTS, "reference/numerical-traps", *LABS]
FOLDERS = sorted({slug.split("/")[0] for slug in PAGES})
# Each script gets a process of its own, forked to spare the imports' time.
RUN_EACH = """
import os
os.environ.update(MPLBACKEND="agg", OPENBLAS_NUM_THREADS="1")
import contextlib, gc, importlib.util, io, json, multiprocessing, sys
import traceback, warnings, matplotlib.pyplot as plt, scipy.stats
assert not importlib.util.find_spec("snippets")
plt.subplots()[0].canvas.draw()  # loads the backend and the fonts
plt.close()
gc.disable()

def run(name, script):
    warnings.simplefilter("error")
    warnings.filterwarnings("ignore", "FigureCanvasAgg is non-interactive")
    with contextlib.redirect_stdout(io.StringIO()) as output:
        try:
            exec(compile(script, name, "exec"), {"__name__": "__main__"})
        except BaseException:
            return name, None, traceback.format_exc()
    return name, output.getvalue().splitlines(), None

forking = multiprocessing.get_context("fork")
for line in sys.stdin:
    # A longer-lived pool would fork while stdin is locked, and hang.
    with forking.Pool(1, maxtasksperchild=1) as pool:
        results = pool.starmap(run, json.loads(line).items(), 1)
    print(json.dumps(results), flush=True)
"""


@pytest.fixture(scope="module")
def run_each(tmp_path_factory):
    folder = tmp_path_factory.mktemp("reader")
    pins = ("-c", ROOT / "requirements.txt")
    python = new_environment(folder, *pins, "numpy", "scipy", "matplotlib")

    def run_scripts(scripts):
        print(json.dumps(scripts), file=reader.stdin, flush=True)
        results = json.loads(reader.stdout.readline())
        errors = [f"{name}\n{error}" for name, _, error in results if error]
        assert not errors, "\n".join(errors)
        return {name: lines for name, lines, _ in results}

    command = python, "-I", "-c", RUN_EACH
    pipes = {"stdin": PIPE, "stdout": PIPE, "text": True}
    with Popen(command, cwd=folder, **pipes) as reader:
        yield run_scripts


def download(site, slug):
    link = re.search(
        r'href="([^"]*\.ipynb)" download',
        (site / slug / "index.html").read_text(),
    )
    return nbformat.read(site / slug / link[1], as_version=4)


@pytest.mark.parametrize("folder", [f for f in FOLDERS if f != "labs"])
def test_scripts_print_what_is_shown(site, run_each, folder):
    """At a prompt too, which reads them alike: see test_scripts.py."""
    found = blocks(site, *(slug for slug in PAGES if slug.startswith(folder)))
    outputs = run_each({block.title: block.script for block in found})
    assert found and outputs == {block.title: block.printed for block in found}


@pytest.mark.parametrize("folder", [f for f in FOLDERS if f != "reference"])
def test_notebooks_run_from_top_to_bottom(site, run_each, folder):
    macros = re.findall(
        r"(?m)^ {8}(\w+): '", (ROOT / "mkdocs.yml").read_text()
    )
    ours = (
        rf"(?m)\\({'|'.join(macros)})(?![a-zA-Z])|\.md[)#]|^ *(```|///|\?\?\?)"
    )
    scripts = {}
    for slug in (slug for slug in PAGES if slug.startswith(folder)):
        notebook = download(site, slug)
        nbformat.validate(notebook)
        for cell in notebook.cells:
            assert cell.cell_type == "code" or not re.search(
                ours, cell.source
            ), slug
        code = [c.source for c in notebook.cells if c.cell_type == "code"]
        scripts[f"{slug}.ipynb"] = "\n".join(code)
    for slug, lines in run_each(scripts).items():
        assert lines, slug
        if slug.startswith("labs/"):
            assert "Right." not in lines
            assert sum(line.startswith("Not done yet") for line in lines) >= 4


@pytest.mark.parametrize("lab", LABS)
def test_a_lab_download_holds_no_solution(site, lab):
    given = " ".join(
        " ".join(c.source for c in download(site, lab).cells).split()
    )
    cells = nbformat.read(ROOT / f"docs/{lab}.ipynb", as_version=4).cells
    tasks = [
        part.partition("# END SOLUTION")[0]
        for cell in cells
        for part in cell.source.split("# BEGIN SOLUTION")[1:]
    ]
    written = [
        c.source for c in cells if "solution" in c.metadata.get("tags", [])
    ]
    assert len(tasks) >= 4 and written
    assert given.count("NotImplementedError # replace") == len(tasks)
    for secret in tasks + written:
        assert " ".join(secret.split()) not in given


def test_a_notebook_draws_in_a_real_kernel(site, monkeypatch):
    monkeypatch.delenv("MPLBACKEND", raising=False)
    done = NotebookClient(download(site, "information/entropy")).execute()
    outputs = [out for cell in done.cells for out in cell.get("outputs", [])]
    assert sum("image/png" in out.get("data", {}) for out in outputs) == 2
