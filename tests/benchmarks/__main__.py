"""`make bench`, or `make bench PARTS="functions reading"` for some parts."""

import importlib
import sys
import tempfile
from pathlib import Path

PARTS = ["headline", "functions", "accuracy"]
PARTS += ["editing", "reading", "controls", "scaling", "sheets", "book"]

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        for part in sys.argv[1:] or PARTS:
            print(f"\n## {part.title()}\n", flush=True)
            module = importlib.import_module(f"tests.benchmarks.{part}")
            module.measure(Path(folder))
