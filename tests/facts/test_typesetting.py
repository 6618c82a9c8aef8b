"""A formula is typeset as it was typed, with the brackets that it needs."""

import pytest
import sympy

from sitebuild.run.kinds.facts import fact_table

NAMES = vars(sympy) | {name: sympy.Symbol(name) for name in "abcx"}


@pytest.mark.parametrize(
    "typed, tex",
    [
        ("x * b * a", "x b a"),
        ("1 - x", "1 - x"),
        ("a - (b - c)", "a - (b - c)"),
        ("a * (-b)", "a (-b)"),
        ("a + (-b + c)", "a - b + c"),
        ("(-a + b) / c", r"\frac{-a + b}{c}"),
        ("-a * b / c", r"-\frac{a b}{c}"),
        ("a / b * c", r"\frac{a}{b} c"),
        ("(a * b) ** c", "(a b)^{c}"),
        ("(a**b) ** c", "(a^{b})^{c}"),
        ("exp(a) ** c", "(e^{a})^{c}"),
        ("log(a) ** c", r"(\log a)^{c}"),
        ("log(a) * b", r"(\log a) b"),
        ("exp(-(a + b) / (2 * c))", "e^{-(a + b)/(2 c)}"),
        ("exp(a / b * c)", "e^{(a/b) c}"),
        ("log(1 - x)", r"\log (1 - x)"),
    ],
)
def test_tex(typed, tex):
    table = fact_table(lambda: {"Row": eval(typed, NAMES)})
    assert rf"| Row | $\displaystyle {tex}$ |" in table


def test_a_long_sum_is_broken_between_terms():
    x = sympy.symbols("x:20")
    table = fact_table(lambda: {"Row": sum(x[1:], x[0])})
    assert r"x_{8} \\ &\quad {} + x_{9}" in table
