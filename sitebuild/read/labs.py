"""Reads a notebook as a page."""

import re
import textwrap
from dataclasses import replace
from typing import Any
from urllib.parse import quote

import nbformat
import nbformat.reader
import yaml
from nbformat import ValidationError

from sitebuild.errors import BuildFailure
from sitebuild.read.pages import Cell, Page, read_page, title_from
from sitebuild.read.text.jupyter import from_jupyter

NEEDS_TASKS = re.compile(r"(?m)^ *(with attempt|check)\(")
HOW_TO = """!!! note "How to do this lab"

    Take its "Notebook" from the top of the lab's web page, and open that in
    Jupyter, VS Code or Colab. It needs NumPy, SciPy and Matplotlib. Run the
    cells in order, starting with the set-up. In each task, replace
    `raise NotImplementedError` with your code, run that cell, and then run
    the check below it. Nothing runs on this page."""
SOLUTION = re.compile(
    r"(?ms)^([ \t]*)# BEGIN SOLUTION\n(.*?)^[ \t]*# END SOLUTION$"
)
MARKER = r"(begin|end)[ \t_-]*solutions?\b"
OUR_FRONT_MATTER = r"(?s)\s*---.*\n(description|prerequisites):"


def read_lab(slug: str, text: str) -> Page:
    notebook = _read_notebook(text)
    cells = list(map(_read_cell, notebook.cells))
    ordinary = not (cells and re.match(OUR_FRONT_MATTER, cells[0].text))
    if ordinary:
        read = zip(cells, notebook.cells, strict=True)
        kept = [cell for cell, saved in read if saved.cell_type != "raw"]
        cells = _as_lab(slug, kept)
    parts = []
    for number, cell in enumerate(cells):
        if cell.is_code:
            parts.append(_code_markdown(number, cell))
        else:
            parts.append(_folded(cell.text) if cell.solution else cell.text)
    if any(SOLUTION.search(cell.text) for cell in cells):
        parts.insert([cell.is_code for cell in cells].index(True), HOW_TO)
    page = read_page(slug, "\n\n".join(parts) + "\n")
    return replace(page, cells=tuple(cells), ordinary=ordinary)


def _read_notebook(text: str) -> Any:
    try:
        # Without nbformat's validation: Jupyter opens much that fails it.
        notebook = nbformat.convert(nbformat.reader.reads(text), 4)
    except (ValueError, TypeError, AttributeError, ValidationError) as error:
        raise BuildFailure(f"not a notebook: {error!r}"[:200]) from None
    language = notebook.metadata.get("kernelspec", {}).get("language")
    if (language or "python").lower() != "python":
        raise BuildFailure(
            f"only Python notebooks run, and this is {language}"
        )
    return notebook


def _read_cell(cell: Any) -> Cell:
    text = re.sub(r"\r\n?", "\n", cell.get("source", "")).strip()
    is_code, meta = cell.cell_type == "code", cell.get("metadata", {})
    if is_code:
        text = re.sub(
            rf"(?im)^([ \t]*)#+[ \t]*{MARKER}[ \t#:.]*$",
            lambda found: f"{found[1]}# {found[2].upper()} SOLUTION",
            text,
        )
    _require_paired(text, is_code)
    for name, forms in (cell.get("attachments") or {}).items():
        form, data = next(iter(forms.items()))
        address = f"data:{form};base64,{''.join(data.split())}"
        for spelling in (name, quote(name)):
            text = text.replace(f"attachment:{spelling}", address)
    tags = tuple(tag.strip().lower() for tag in meta.get("tags", []))
    solution = bool({"solution", "solutions"} & set(tags))
    alt, caption = meta.get("alt", ""), meta.get("caption", "")
    return Cell(is_code, text, solution, alt, caption, tags)


def _require_paired(text: str, is_code: bool) -> None:
    """A marker that hid nothing would hand the student its answer."""
    rest = SOLUTION.sub("", text) if is_code else text
    if stray := re.search(rf"(?im)^.*(?:#|<!--|\*\*)[ \t]*{MARKER}.*", rest):
        raise BuildFailure(
            f"{stray[0].strip()!r} hides nothing: in code, put '# BEGIN "
            "SOLUTION' and '# END SOLUTION' in pairs, on lines of their own; "
            "give a written answer the tag 'solution'"
        )


def _as_lab(slug: str, cells: list[Cell]) -> list[Cell]:
    """An ordinary notebook's cells, with front matter and a title first."""
    cells = [
        replace(
            c, caption="", text=c.text if c.is_code else from_jupyter(c.text)
        )
        for c in cells
    ]
    prose = [c.text for c in cells if not (c.is_code or c.solution)]
    headings = (re.search(r"(?m)\A(?:[^`\n]*\n)*?(# .+)", t) for t in prose)
    title = next((found[1] for found in headings if found), "")
    if not (cells and title and cells[0].text.startswith(title)):
        for number, cell in enumerate(cells):
            if title and not cell.is_code and title in cell.text:
                cells[number] = replace(
                    cell, text=cell.text.replace(title, "", 1)
                )
                break
        title = title or f"# {title_from(slug)}"
        cells.insert(0, Cell(False, title))
    front = yaml.safe_dump({"description": f"A notebook: {title[2:]}."})
    return [Cell(False, f"---\n{front}---"), *cells]


def _folded(text: str, title: str = "Solution") -> str:
    return f'??? solution "{title}"\n\n{textwrap.indent(text, "    ")}'


def _code_markdown(number: int, cell: Cell) -> str:
    figure = f"\n\n```cell\n{number} plot\n```"
    figure += f"\n/// caption\n{cell.caption}\n///"
    figure *= bool(cell.caption)
    if NEEDS_TASKS.search(cell.text):
        text = f"```cell\n{number} code\n```"
        result = f"```cell\n{number} printed\n```{figure}"
        text += "\n\n" + _folded(result, "Result, once the tasks are solved")
    else:
        text = f"```cell\n{number}\n```{figure}"
    if SOLUTION.search(cell.text):
        text += "\n\n" + _folded(f"```cell\n{number} solved\n```")
    return _folded(text) if cell.solution else text
