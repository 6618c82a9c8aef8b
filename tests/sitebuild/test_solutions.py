"""Withholding, on the sample wiki. Each secret is found nowhere else."""

import pytest
from mkdocs.exceptions import MkDocsException
from nbformat import v4

from sitebuild.commands.build import build
from sitebuild.run import runner

EXERCISES = """
## Exercises

### 1. Halve it {.easy}

Halve 86420.

??? hint "Hint"

    Keep the hint.

??? solution "Solution"

    Secretprose: {{ half(86420):.0f }}. ![A sketch](sketch.svg)

    ```example
    answer
    ```

    ```function
    third
    ```

    ??? proof "Proof"

        Secretproof.
"""
SNIPPETS = '''def third(x):
    """Secretdocstring."""
    return x / 3


__test__ = {
    "answer": """
        >>> print("secretcode", half(15308))
        secretcode 7654.0
    """,
'''
SECRETS = [
    *("secretprose", "43210", "secretcode", "7654.0", "secretdocstring"),
    *("secretproof", "secretsketch", "secrettask", "secretwords", "998001"),
]


@pytest.fixture
def solved(wiki):
    wiki.edit("docs/toys/half.md", "#picture).\n", "#picture).\n" + EXERCISES)
    wiki.edit("snippets/toys/half.py", "__test__ = {\n", SNIPPETS)
    wiki.write("docs/toys/sketch.svg", "<svg><!-- secretsketch --></svg>")
    links = "[a](half.md#function-third) [b](half.md#proof-1-halve-it)"
    borrowed = "```function\nhalf\n```"
    wiki.edit("docs/toys/quarter.md", "## P", f"{links}\n\n{borrowed}\n\n## P")
    task = "# BEGIN SOLUTION\nx = 999**2  # secrettask\n# END SOLUTION"
    wiki.add_notebook(
        "work.ipynb",
        v4.new_code_cell("print(111 * 111)"),
        v4.new_code_cell(task),
        v4.new_code_cell("print(x)"),
        v4.new_markdown_cell("Secretwords", metadata={"tags": ["solution"]}),
    )
    return wiki


def test_a_rebuild_withholds_all_and_runs_nothing(solved, monkeypatch):
    solved.build()
    assert solved.published(SECRETS) == SECRETS

    monkeypatch.setattr(runner, "pool", lambda _: pytest.fail("code ran"))
    build(solved.root, solved.site, None, solutions=False)
    assert solved.published(SECRETS) == []
    assert "Keep the hint" in solved.page("toys/half")
    assert "The solutions are withheld" in solved.page("toys/half")
    assert "12321" in solved.page("work")

    solved.build()
    assert solved.published(SECRETS) == SECRETS


@pytest.mark.parametrize("label", ["## Solution", "?? solution"])
def test_a_solution_that_would_leak_stops_the_build(wiki, label):
    leak = f"#picture).\n\n{label}\n\nSecretprose\n"
    wiki.edit("docs/toys/half.md", "#picture).\n", leak)
    with pytest.raises(MkDocsException):
        build(wiki.root, wiki.site, None, solutions=False)
    assert repr(label) in wiki.caplog.text
    assert wiki.published(["secretprose"]) == []
