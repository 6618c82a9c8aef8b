"""A lab notebook as a job, and as the student's download."""

import ast
import json
import re
from collections.abc import Iterator
from functools import lru_cache
from posixpath import dirname

from sitebuild.errors import BuildFailure
from sitebuild.plan.embeds import Embed
from sitebuild.plan.jobs import Job, versions_imported_by
from sitebuild.read.labs import SOLUTION
from sitebuild.read.pages import Page
from sitebuild.read.snippets.library import Library

GRADED = re.compile(r"(?ms)^ *grade\(.*\bhint *=")
# What `grade` prints for a solution: its digests and its hint, packed.
KEY = re.compile(r"(?m)^Key of (\w+): (\S+)\n")
NAMES = r"(\([^)]*\)|[^#;\n]*)"
# A lab's plain imports give way to the definitions themselves.
BORROWING = re.compile(
    r"(?m)^from snippets[\w.]* import (?!.* as )(\([^)]*\)|[\w, ]+(#.*)?$)\n?"
)
# Any other import stays, and finds this module.
STAND_IN = """\
import sys, types
_snippets = types.ModuleType("snippets")
sys.modules.update(dict.fromkeys({modules!r}, _snippets))
exec({script!r}, vars(_snippets))
"""


def _own_code(code: str, page: Page) -> str:
    return code if page.ordinary else BORROWING.sub("", code)


def unsolved(code: str, page: Page) -> str:
    blank = r"\1raise NotImplementedError  # replace this line with your code"
    code = SOLUTION.sub(blank, _own_code(code, page)).strip()
    return _without_hints(code) if GRADED.search(code) else code


@lru_cache(1024)  # under `serve`, each build plans every lab
def _without_hints(code: str) -> str:
    hints = [
        ast.get_source_segment(code, node) or ""
        for node in ast.walk(ast.parse(code))
        if isinstance(node, ast.keyword) and node.arg == "hint"
    ]
    for hint in hints:
        code = re.sub(rf"(,\s*)?{re.escape(hint)}", "", code)
    return code


def keys(printed: str) -> str:
    """The code that gives a student's checks what the solutions printed."""
    return "".join(
        f'TASK_KEYS["{task}"] = "{key}"\n'
        for task, key in KEY.findall(printed)
    )


def shown_output(printed: str, view: str) -> str:
    """What the page shows, in this view of a cell, of all that it printed."""
    return "" if view == "code" else KEY.sub("", printed)


def solved(code: str, page: Page) -> str:
    return SOLUTION.sub(lambda m: m[2].rstrip(), _own_code(code, page)).strip()


def setup(page: Page, library: Library) -> str:
    """Code that supplies every snippet that the notebook imports."""
    code = "\n".join(cell.text for cell in page.cells if cell.is_code)
    kept = _own_code(code, page)
    removed = "" if page.ordinary else code
    imports = "\n".join(found[0] for found in BORROWING.finditer(removed))
    script = library.script(_imported(imports, library)).lstrip()
    modules = re.findall(r"(?m)^\s*(?:from|import) (snippets\b[\w.]*)", kept)
    if modules:
        inside = library.script(_imported(kept, library))
        names = sorted({"snippets", *modules})
        script += STAND_IN.format(modules=names, script=inside)
    return script


def _imported(code: str, library: Library) -> Iterator[tuple[str, str]]:
    """Each (module, name) that `code` takes from the snippets."""
    words = set(re.findall(r"\w+", code))
    forms = (
        rf"from (snippets\b[\w.]*) import {NAMES}|import (snippets\b[\w.]*)"
    )
    for origin, listed, whole in re.findall(rf"(?m)^\s*(?:{forms})", code):
        module = origin or whole
        if module != "snippets" and module not in library.texts:
            raise BuildFailure(
                f"{module} is no snippet module; write 'from snippets import "
                "name', or 'from snippets.chapter.page import name'"
            )
        names = re.findall(r"\w+", re.sub(r"#.*|\sas\s+\w+", "", listed))
        offered = (
            library.public
            if module == "snippets"
            else library.module(module).definitions
        )
        for name in names or sorted(words.intersection(offered)):
            yield library.anywhere(module, name), name


def lab_embeds(page: Page, library: Library) -> dict[tuple[str, str], Embed]:
    codes = [solved(c.text, page) if c.is_code else "" for c in page.cells]
    tags = [cell.tags for cell in page.cells]
    job = Job(
        "lab",
        page.title,
        setup(page, library) + versions_imported_by("\n".join(codes)),
        json.dumps(list(zip(codes, tags, strict=True))),
        folder=dirname(page.file),
        png=page.ordinary,  # its colours would not follow the dark scheme
    )
    embeds = {}
    for number, cell in enumerate(page.cells):
        task = unsolved(cell.text, page) if cell.is_code else ""
        for name, shown in [
            (f"{number}", task),
            (f"{number} code", task),
            (f"{number} printed", ""),
            (f"{number} solved", codes[number]),
            (f"{number} plot", ""),
        ]:
            embed = Embed("cell", name, shown, "", shown, job, cell.alt)
            embeds["cell", name] = embed
    return embeds
