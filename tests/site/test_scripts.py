"""Copied scripts are short, and mean the same wherever they are pasted."""

import ast
import codeop
import re
import statistics
import sys
from functools import cache

import numpy as np
import pytest
from IPython.core.inputtransformer2 import TransformerManager

from tests.wiki import CONCEPTS, ROOT, blocks, run

SHARED = ["checks", "matrix_checks", "sample_checks", "numerics"]
DEFINED = re.compile(r"(?m)^def (\w+)")


@pytest.fixture(scope="module")
def every_block(site):
    others = "reference/numerical-traps", "reference/helpers"
    return blocks(site, *CONCEPTS, *others)


def length(script):
    """Its lines that are neither blank nor data."""
    lines = script.split("\n")
    for statement in ast.parse(script).body:
        target = getattr(statement, "targets", [None])[0]
        if isinstance(target, ast.Name) and target.id.isupper():
            for number in range(statement.lineno - 1, statement.end_lineno):
                lines[number] = ""
    return sum(bool(line.strip()) for line in lines)


def test_scripts_are_short(every_block):
    lengths = {"function": {}, "example": {}, "figure": {}}
    for block in every_block:
        if block.slug in CONCEPTS:
            lengths[block.kind][block.slug, block.name] = length(block.script)
    functions = lengths["function"]
    assert statistics.median(functions.values()) <= 35
    assert np.quantile([*functions.values()], 0.9) <= 70
    assert max(functions.values()) <= 120
    assert statistics.median(lengths["example"].values()) <= 35
    assert functions["information/entropy", "entropy"] <= 20
    kl = "divergences/kl-divergence", "kl_divergence kl_terms"
    assert functions[kl] <= 35


def statements(source):
    return [ast.dump(statement) for statement in ast.parse(source).body]


@cache  # scripts share most of their definitions
def entered(source):
    """Its statements, or None if the prompt would wait for more lines."""
    return statements(source) if codeop.compile_command(source) else None


def as_the_prompt_reads(script):
    """The statements that have run once the last line has been entered."""
    done, pending = [], []
    for line in script.split("\n")[:-1]:
        pending.append(line)
        if (found := entered("\n".join(pending))) is not None:
            done, pending = done + found, []
    return done


def test_a_file_a_cell_and_a_prompt_run_the_same_statements(every_block):
    cells = TransformerManager()
    for block in every_block:
        in_a_file = statements(block.script)
        assert as_the_prompt_reads(block.script) == in_a_file, block.title
        cell = cells.transform_cell(block.script)
        if cell != block.script:
            assert statements(cell) == in_a_file, block.title


def test_the_real_prompt_agrees(site):
    examples = [b for b in blocks(site, "information/entropy") if b.printed]
    assert examples
    for block in examples:
        output = run(sys.executable, "-Iiq", input=block.script)
        assert output.splitlines() == block.printed


def test_the_book_can_show_every_function_that_a_block_needs(every_block):
    functions = [block for block in every_block if block.kind == "function"]
    shown = {}
    for block in functions:
        shown |= dict.fromkeys(DEFINED.findall(block.code), block.slug)
    for block in functions:
        assert {*DEFINED.findall(block.script)} <= {*shown}, block.title
    for module in SHARED:
        source = (ROOT / f"snippets/{module}.py").read_text()
        homes = {shown.get(name) for name in DEFINED.findall(source)}
        assert homes == {"reference/helpers"}
