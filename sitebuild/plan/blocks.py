"""Blocks written as markdown-exec documents them: `python exec="on"`."""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Mapping
from typing import Any

import markdown_exec
from markdown import Markdown

from sitebuild.errors import BuildFailure
from sitebuild.plan.jobs import Job, versions_imported_by
from sitebuild.read.pages import OWN, Page
from sitebuild.read.text.jupyter import from_jupyter
from sitebuild.read.text.outline import Fence, replace_fences

LANGUAGES = ("python", "py", "pycon")
RAW = "html-output"  # a fence whose inside is put on the page as it is
Sessions = Mapping[Job, list[Fence]]


def options_of(fence: Fence) -> dict[str, Any] | None:
    """As markdown-exec reads them, or None if the fence is not to be run."""
    if fence.kind not in LANGUAGES or "exec" not in fence.options:
        return None
    options: dict[str, Any] = {}
    try:
        given = dict(fence.options)
        runs = markdown_exec.validator(
            fence.kind, given, options, {}, Markdown()
        )
    except ValueError as error:
        raise BuildFailure(f"a block's options: {error}") from None
    return options if runs else None


def find_sessions(page: Page) -> Sessions:
    """One job for each session, and for each block outside any."""
    groups = defaultdict(list)
    for number, fence in enumerate(page.outline.fences()):
        if options := options_of(fence):
            _laid_out(fence, "")  # refuses a bad `source` before any run
            groups[options["session"] or number].append(fence)
    sessions, folder = {}, f"docs/{OWN}" if page.origin else ""
    for number, (name, fences) in enumerate(groups.items(), 1):
        blocks = [(f.kind, f.inside, options_of(f)) for f in fences]
        label = name if isinstance(name, str) else f"block {number}"
        versions = versions_imported_by("\n".join(f.inside for f in fences))
        job = Job("exec", label, versions, json.dumps(blocks), folder=folder)
        sessions[job] = fences
    return sessions


def fill_blocks(
    text: str, sessions: Sessions, result: Callable[[Job], list[str]]
) -> str:
    """`text` with each block replaced by its output, and source if asked."""
    outputs = defaultdict(list)
    for job, fences in sessions.items():
        for fence, output in zip(fences, result(job), strict=True):
            outputs[repr((fence.key, fence.options))].append(output)

    def fill(fence: Fence) -> str | None:
        waiting = outputs[repr((fence.key, fence.options))]
        return f"\n{_laid_out(fence, waiting.pop(0))}\n" if waiting else None

    return replace_fences(text, fill) if sessions else text


def _laid_out(fence: Fence, output: str) -> str:
    options = options_of(fence)
    assert options
    place = options["source"].removeprefix("material-")
    if options["html"]:
        output = markdown_exec.code_block(RAW, output)
    elif place != "console" and options["result"]:
        output = markdown_exec.code_block(options["result"], output.rstrip())
    elif place != "console":
        output = from_jupyter(output)
    if not place:
        return output
    source = fence.inside
    if fence.kind == "pycon":  # less the output that its author typed
        source = "\n".join(re.findall(r"(?m)^(?:>>>|\.\.\.) .*", source))
    try:
        return markdown_exec.add_source(
            source=source,
            location=place,
            output=output,
            language=fence.kind,
            tabs=options["tabs"],
            result=options["result"],
            **options["extra"],
        )
    except ValueError as error:
        raise BuildFailure(str(error)) from None
