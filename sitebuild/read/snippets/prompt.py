"""Lays code out so that it can be pasted at Python's prompt."""

import io
import re
import tokenize


def without_blank_lines(code: str) -> str:
    """At the prompt, a blank line would end a function half way."""
    blank = {
        token.start[0]
        for token in tokenize.generate_tokens(io.StringIO(code).readline)
        if token.type == tokenize.NL and not token.line.strip()
    }
    lines = enumerate(code.split("\n"), 1)
    return "\n".join(line for number, line in lines if number not in blank)


def closed(code: str) -> str:
    """`code` with the blank line that the prompt needs after a last block."""
    code = code.rstrip()
    in_block = re.match(r" |(for|if|while|with) ", code.rpartition("\n")[2])
    return code + ("\n\n" if in_block else "\n")
