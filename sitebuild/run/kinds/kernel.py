"""Executes a notebook with mkdocs-jupyter's converter, keeping the outputs."""

import json
import os
import re
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch
from xml.etree.ElementTree import fromstring

from mkdocs_jupyter.nbconvert2 import get_nbconvert_app
from nbclient.exceptions import CellExecutionComplete, CellExecutionError
from nbconvert.preprocessors import ExecutePreprocessor
from nbformat import v4

from sitebuild.errors import BuildFailure
from sitebuild.plan.jobs import Job
from sitebuild.run.kinds.svg import compact
from sitebuild.run.limits import MOST_PICTURES, require_within
from sitebuild.run.reads import Reads

# Loading the debugger and collecting garbage would be a quarter of a lab.
LAUNCH = """
import gc, sys
gc.set_threshold(100_000)
sys.modules["debugpy"] = None
from ipykernel.kernelapp import launch_new_instance
launch_new_instance()
"""
PREAMBLE = """
%config InlineBackend.figure_formats = ["{format}"]
%config InlineBackend.print_figure_kwargs = dict(bbox_inches={box}, dpi=110)
import warnings, matplotlib.pyplot, sitebuild.run.reads
matplotlib.rcdefaults()
%matplotlib inline
matplotlib.rcParams.update({{"svg.fonttype": "none", "svg.hashsalt": "lab"}})
warnings.simplefilter("error")
sitebuild.run.reads.start({code!r})
"""
EPILOGUE = """
import json, sys, sitebuild.run.reads
sys.stdout.write(json.dumps(sitebuild.run.reads.stop()));
"""
# What a page can show of an output, best first.
FORMS = (
    *("image/svg+xml", "image/png", "image/jpeg"),
    *("text/html", "text/latex", "text/markdown", "text/plain"),
)


class _Limited(ExecutePreprocessor):
    """Stops at a cell that shows too much, without waiting for its end."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.refusal: BuildFailure | None = None
        self.text: Counter[int] = Counter()
        self.pictures: Counter[int] = Counter()

    def process_message(self, msg: Any, cell: Any, cell_index: int) -> Any:
        data = msg["content"].get("data", {})
        text = msg["content"].get("text") or data.get("text/plain", "")
        self.text[cell_index] += len(text)
        self.pictures[cell_index] += sum(len(data.get(f, "")) for f in FORMS)
        try:
            require_within(self.text[cell_index])
            require_within(self.pictures[cell_index], MOST_PICTURES)
        except BuildFailure as refusal:
            # Raising is not enough: nbclient would wait for the cell's end.
            self.refusal = refusal
            manager: Any = self.km
            manager.provisioner.process.kill()
            raise CellExecutionComplete from None
        return super().process_message(msg, cell, cell_index)


@contextmanager
def _bare_jupyter() -> Iterator[None]:
    """This Python as the kernel, and none of the builder's own settings."""
    with TemporaryDirectory() as home, patch.dict(os.environ):
        spec = Path(home, "kernels/python3/kernel.json")
        spec.parent.mkdir(parents=True)
        argv = [sys.executable, "-c", LAUNCH, "-f", "{connection_file}"]
        spec.write_text(json.dumps({"argv": argv, "language": "python"}))
        os.environ.update(
            JUPYTER_PATH=home, IPYTHONDIR=home, JUPYTER_NO_CONFIG="1"
        )
        os.environ.pop("PYTHONSTARTUP", None)
        yield


def run_notebook(job: Job) -> tuple[list[dict[str, Any]], Reads]:
    """What each cell shows, and the files that the cells read."""
    preamble = PREAMBLE.format(
        format="png" if job.png else "svg",
        box="'tight'" if job.png else None,
        code=job.script + job.text,
    )
    cells: list[Any] = [
        (preamble, []),
        (job.script, []),
        *json.loads(job.text),
    ]
    notebook = v4.new_notebook()
    for source, tags in [*cells, (EPILOGUE, [])]:
        cell = v4.new_code_cell(source, metadata={"tags": tags})
        notebook.cells.append(cell)
    with _bare_jupyter():
        app = get_nbconvert_app(True, "python3", allow_errors=False)
        executor = _Limited(
            config=app.config,
            extra_arguments=["--log-level=ERROR"],
            shutdown_kernel="immediate",
        )
        try:
            executor.preprocess(notebook)
        except CellExecutionError as error:
            cause = re.sub(r"\x1b\[[\d;]*m", "", str(error))
            raise BuildFailure(cause) from None
        finally:
            if executor.refusal:
                raise executor.refusal
    _, _, *done, last = notebook.cells
    shown = [_shown(cell, job.png) for cell in done]
    return shown, json.loads(last.outputs[-1].text)


def _shown(cell: Any, png: bool) -> dict[str, Any]:
    """Its printed text, its SVG figures, and each other (form, data)."""
    text = svg = ""
    rich: list[tuple[str, str]] = []
    for form, data in (_best_form(out, cell) for out in cell.outputs):
        if form == "image/svg+xml" and not png:
            svg += compact(fromstring(data.lstrip()))
        elif form == "text/plain" and not rich:
            text += data
        else:
            rich.append((form, data))
    if re.search(r"(?m)^Not (right|done) yet", text):
        raise BuildFailure(f"the solutions fail this check:\n{cell.source}")
    return {"text": text, "svg": svg, "rich": rich}


def _best_form(output: Any, cell: Any) -> tuple[str, str]:
    if output.output_type == "stream":
        return "text/plain", output.text
    if output.output_type == "error":
        error = f"{output.ename}: {output.evalue}"
        if "raises-exception" in cell.metadata.tags:
            return "text/plain", error + "\n"
        raise BuildFailure(error)  # raised while showing a figure
    form = next((f for f in FORMS if f in output.data), None)
    if form is None:
        raise BuildFailure(f"a page cannot show {', '.join(output.data)}")
    return form, output.data[form] + "\n" * (form == "text/plain")
