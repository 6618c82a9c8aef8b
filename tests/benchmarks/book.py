"""Printing the book of a two-week course, and of the whole wiki."""

from pypdf import PdfReader

from sitebuild.read.pages import BOOK
from tests.benchmarks.editing import timed
from tests.wiki import BIN, ROOT, run


def measure(folder):
    command = BIN / "bits-and-priors"
    (course := folder / "teaching").mkdir()
    run(command, "course", cwd=course)
    print("| Book | Sides | s | MB |")
    for name, home in ("course", course), ("wiki", ROOT):
        build = command, "build", folder / name, "--source", ROOT
        run(*build, cwd=home)  # so that only the printing is timed
        seconds = timed(*build, "--pdf", cwd=home)
        book = folder / name / BOOK
        sides, size = len(PdfReader(book).pages), book.stat().st_size / 1e6
        print(f"| {name} | {sides} | {seconds:.0f} | {size:.1f} |", flush=True)
