"""Runs one script, in a worker process."""

import doctest
import hashlib
import io
import json
import math
import numbers
import os
import sys
import traceback
import warnings
from collections.abc import Iterable, Iterator
from contextlib import chdir, contextmanager, redirect_stdout
from dataclasses import dataclass
from pathlib import Path
from types import SimpleNamespace
from typing import Any
from unittest.mock import patch

from sitebuild.errors import BuildFailure
from sitebuild.plan.jobs import Job
from sitebuild.run import reads
from sitebuild.run.limits import require_within


@dataclass(frozen=True)
class Outcome:
    value: Any
    reads: reads.Reads  # by paths from the wiki's root, where they lie in it
    stamp: str  # a digest of the value


def run(job: Job, root: Path, snippets: Path) -> Outcome:
    try:
        with chdir(root / job.folder):
            if job.kind == "lab":
                from sitebuild.run.kinds.kernel import run_notebook

                value, read = run_notebook(job)
            else:
                with _isolated(job, snippets):
                    value = _result(job)
                    read = reads.stop()
    except BuildFailure as error:
        raise BuildFailure(_shortened(error.message)) from None
    except (Exception, SystemExit) as error:
        raise BuildFailure(_shortened(_describe(error, job.script))) from None
    read = {p.removeprefix(f"{root}{os.sep}"): f for p, f in read.items()}
    stamp = hashlib.sha256(repr(value).encode()).hexdigest()
    return Outcome(value, read, stamp)


@contextmanager
def _isolated(job: Job, snippets: Path) -> Iterator[None]:
    """Neither the builder's settings nor another script's reach this one."""
    import numpy as np

    code = repr(job)
    if "matplotlib" in code or job.kind == "exec":
        from sitebuild.run.kinds import drawing

        drawing.forget_settings()
    loaded = set(sys.modules)
    with (
        warnings.catch_warnings(action="error"),
        np.errstate(),
        np.printoptions(),
        patch.object(sys, "path", [str(snippets.parent), *sys.path]),
        redirect_stdout(io.StringIO()),
    ):
        reads.start(code)
        try:
            yield
        finally:
            reads.stop()
            for name in sys.modules.keys() - loaded:
                file = vars(sys.modules[name]).get("__file__")
                if file and reads.is_foreign(file):
                    del sys.modules[name]  # it may be edited before next time


def _shortened(cause: str) -> str:
    if len(cause) > 6000:
        return f"{cause[:3000]}\n[...]\n{cause[-3000:]}"
    return cause


def _result(job: Job) -> Any:
    if job.kind == "example":
        _run_example(job)
        return True
    if job.kind == "exec":
        from sitebuild.run.kinds.sessions import run_session

        return run_session(json.loads(job.text))
    namespace = _define(job.script)
    if job.kind == "values":
        for example in job.examples:
            namespace[example.name] = SimpleNamespace(**_run_example(example))
        return _evaluate(job.values, namespace)
    if job.kind == "function":
        return True
    if job.kind == "facts":
        from sitebuild.run.kinds.facts import fact_table

        return fact_table(namespace[job.name])
    if job.kind == "question":
        from sitebuild.run.kinds.variants import public_variants

        return public_variants(namespace[job.name])
    from sitebuild.run.kinds import drawing

    if job.png:
        return drawing.png(namespace[job.name])
    with drawing.measuring_once():
        if job.kind == "figure":
            return drawing.draw(namespace[job.name]).svg
        return drawing.frames(eval(job.text, namespace))


def _define(script: str) -> dict[str, Any]:
    namespace: dict[str, Any] = {"__name__": "__main__"}
    exec(compile(script, "<script>", "exec"), namespace)
    return namespace


def _describe(error: BaseException, script: str) -> str:
    lines = script.split("\n")
    trail = [
        f"\n    in {frame.name}: {lines[(frame.lineno or 1) - 1].strip()}"
        for frame in traceback.extract_tb(error.__traceback__)
        if frame.filename == "<script>"
    ]
    return f"{type(error).__name__}: {error}" + "".join(trail[-3:])


def _refuse_echo(value: object) -> None:
    if value is not None:
        raise TypeError("wrap this in print(), or the copied script is silent")


def _run_example(job: Job) -> dict[str, Any]:
    test = doctest.DocTestParser().get_doctest(
        job.text, _define(job.script), job.name, None, None
    )
    report = io.StringIO()
    runner = doctest.DocTestRunner(
        verbose=False, optionflags=doctest.FAIL_FAST
    )
    with patch.object(sys, "__displayhook__", _refuse_echo):
        outcome = runner.run(test, out=report.write, clear_globs=False)
    if outcome.failed:
        details = report.getvalue().partition("Failed example:")[2]
        raise BuildFailure(f"doctest {job.name!r} fails at:{details.rstrip()}")
    return test.globs


def _evaluate(
    values: Iterable[tuple[str, str, str]], names: dict[str, Any]
) -> dict[str, str]:
    shown, failures = {}, []
    for text, code, spec in values:
        try:
            shown[text] = _format(eval(code, names), spec)
            require_within(len(shown[text]))
        except Exception as error:
            cause = f"{type(error).__name__}: {error}"
            failures.append(f"{{{{ {text} }}}}: {cause}")
    if failures:
        raise BuildFailure("\n    ".join(failures))
    return shown


def _format(value: Any, spec: str) -> str:
    if isinstance(value, list | tuple) or getattr(value, "ndim", 0) > 0:
        return ", ".join(_format(item, spec) for item in value)
    value = value.item() if hasattr(value, "item") else value
    if isinstance(value, float):
        if math.isnan(value) or not spec:
            raise ValueError(f"{value} needs to be a number with a format")
        text = format(value, spec)
        return text.lstrip("-") if not text.strip("-0.%") else text
    if not isinstance(value, str | numbers.Rational):
        raise TypeError(f"{type(value).__name__} is not a number or text")
    return format(value, spec)
