"""Runs the blocks of one session through markdown-exec."""

import logging
from typing import Any

import markdown_exec
from markdown import Markdown

from sitebuild.errors import BuildFailure
from sitebuild.run.limits import require_within


class _Refuse(logging.Handler):
    """markdown-exec only logs a block's error, and then publishes it."""

    def emit(self, record: logging.LogRecord) -> None:
        raise BuildFailure(record.getMessage().rpartition("Output is:\n")[2])


def run_session(blocks: list[tuple[str, str, dict[str, Any]]]) -> list[str]:
    """What each (language, code, options) prints."""
    log = logging.getLogger(__name__)
    log.addHandler(_Refuse(logging.WARNING))
    markdown_exec.patch_loggers(lambda _: log)
    outputs = []
    for language, code, options in blocks:
        # As HTML and without its source, the output comes back untouched.
        raw = options | {"html": True, "source": ""}
        output = markdown_exec.formatter(code, language, "", raw, Markdown())
        require_within(len(output))
        outputs.append(str(output))
    return outputs
