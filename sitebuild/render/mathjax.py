"""Keeps MathJax running under Node, and asks it for what the cache lacks."""

import atexit
import json
import os
import subprocess
from contextlib import suppress
from pathlib import Path
from typing import Any

from sitebuild.assets.toolchain import NODE_SOURCES, node_modules
from sitebuild.cache import Store, digest
from sitebuild.errors import BuildFailure
from sitebuild.run.runner import WORKERS

Formula = tuple[str, bool]  # its TeX, and whether it is displayed
# Starting MathJax costs about as much as typesetting this many formulas.
WORTH_A_PROCESS = 40
MOST_PROCESSES = max(1, WORKERS // 2)  # the snippets are running meanwhile
ROOMY_HEAP = "--min-semi-space-size=16"  # MB; saves a tenth, in collections
_running: dict[tuple[str, int], subprocess.Popen[str]] = {}


def _process(macros: str, core: int, cache: Path) -> subprocess.Popen[str]:
    process = _running.get((macros, core))
    if process is None or process.poll() is not None:
        process = _running[macros, core] = subprocess.Popen(
            ["node", ROOMY_HEAP, NODE_SOURCES / "typeset.cjs", macros],
            env=os.environ | {"NODE_PATH": str(node_modules(cache))},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )
        atexit.register(process.communicate)
    return process


def convert(
    formulas: list[Formula], macros: dict[str, str], store: Store, cache: Path
) -> list[dict[str, Any]]:
    """Each formula's `html` and `glyphs`, or else its `error`."""
    meaning = digest("formula", macros)
    keys = {f: digest("formula", f, meaning) for f in dict.fromkeys(formulas)}
    results = {f: store.get(key) for f, key in keys.items()}
    missing = [f for f, result in results.items() if result is None]
    cores = min(MOST_PROCESSES, -(-len(missing) // WORTH_A_PROCESS))
    shares = {
        _process(json.dumps(macros), core, cache): missing[core::cores]
        for core in range(cores)
    }
    for process, share in shares.items():
        with suppress(BrokenPipeError):
            print(json.dumps(share), file=process.stdin, flush=True)
    # Every answer is read before any failure, or it would meet a later page.
    lines = [p.stdout.readline() if p.stdout else "" for p in shares]
    for line, share in zip(lines, shares.values(), strict=True):
        if not line.endswith("\n"):
            raise BuildFailure("MathJax stopped on this page; build again")
        results.update(zip(share, json.loads(line), strict=True))
        store.update({keys[formula]: results[formula] for formula in share})
    return [results[formula] for formula in formulas]
