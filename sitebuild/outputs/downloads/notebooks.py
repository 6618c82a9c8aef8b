"""Each concept page and lab as a notebook that needs nothing of this site."""

import zlib
from base64 import b64encode
from pathlib import Path
from posixpath import relpath

from nbformat import NotebookNode, v4

from sitebuild.outputs.downloads.portable import pieces, portable
from sitebuild.plan import labs
from sitebuild.plan.jobs import Job
from sitebuild.read.pages import Page
from sitebuild.read.text.outline import read_outline
from sitebuild.render.questions import question_markdown
from sitebuild.run.project import Project

METADATA = {
    "kernelspec": {
        "name": "python3",
        "display_name": "Python 3",
        "language": "python",
    },
    "language_info": {"name": "python"},
}
UNPACK = """
# The files that this notebook reads. Any that you have already are kept.
import base64, pathlib, zlib
for _name, _packed in {files!r}.items():
    if not (_file := pathlib.Path(_name)).exists():
        _file.parent.mkdir(parents=True, exist_ok=True)
        _file.write_bytes(zlib.decompress(base64.b64decode(_packed)))
"""
SETUP_NOTE = "# Set-up: run this cell first. You need not read it.\n"


def notebook(page: Page, project: Project) -> str:
    cells = (_lab_cells if page.cells else _page_cells)(page, project)
    made = [
        _code(text, number) if is_code else _prose(text, number, page, project)
        for number, (is_code, text) in enumerate(cells)
        if text.strip()
    ]
    document = v4.new_notebook(cells=made, metadata=METADATA)
    return v4.writes(document, split_lines=False)


def _page_cells(page: Page, project: Project) -> list[tuple[bool, str]]:
    cells, prose = [], ""
    given: set[str] = set()
    defined: dict[tuple[str, str], None] = {}
    for piece in pieces(page, project):
        if isinstance(piece, str):
            prose += piece
        elif piece.kind == "question":
            prose += question_markdown(piece, project)
        else:
            code = piece.shown if piece.kind == "function" else piece.code
            # Data stand once, where first used, so that an edit carries on.
            data = [source for source in piece.data if source not in given]
            cells += [(False, prose), (True, "\n".join([*data, "", code]))]
            given.update(data)
            defined |= dict.fromkeys(piece.wanted)
            prose = ""
    cells.append((False, prose))
    cells.insert(1, (True, SETUP_NOTE + project.library.script(defined)))
    return cells


def _lab_cells(page: Page, project: Project) -> list[tuple[bool, str]]:
    cells = []
    for cell in page.cells[1:]:
        if cell.is_code and not cell.solution:
            cells.append((True, labs.unsolved(cell.text, page)))
            cells.append((False, project.markdown(page, cell.caption)))
        elif not cell.solution:
            text = read_outline(cell.text + "\n").without("solution")
            cells.append((False, project.markdown(page, text)))
    [job] = (job for job in project.plan(page).jobs if job.kind == "lab")
    printed = "".join(output["text"] for output in project.result(job))
    script = labs.setup(page, project.library)
    if setup := script + labs.keys(printed) + _data(job, project):
        cells.insert(1, (True, SETUP_NOTE + setup))
    return cells


def _data(job: Job, project: Project) -> str:
    """Code that writes out the files of docs/ that the notebook reads."""
    pages = {other.file for other in project.pages.values()}
    names = {Path(name).as_posix() for name in project.outcome(job).reads}
    files = {
        relpath(name, job.folder): b64encode(zlib.compress(path.read_bytes()))
        for name in sorted(names - pages)
        if name.startswith("docs/") and (path := project.root / name).is_file()
    }
    return UNPACK.format(files=files) if files else ""


def _code(text: str, number: int) -> NotebookNode:
    cell = v4.new_code_cell(text.strip(), id=f"cell-{number}")
    if text.startswith(SETUP_NOTE):
        cell.metadata.jupyter = {"source_hidden": True}
    return cell


def _prose(
    text: str, number: int, page: Page, project: Project
) -> NotebookNode:
    text = portable(text, page, project, folder=page.slug)
    return v4.new_markdown_cell(text.strip(), id=f"cell-{number}")
