"""Writes distributions' facts as Markdown, each formula as it was typed."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any

import sympy
from sympy.printing.latex import LatexPrinter

Facts = Mapping[str, Any]
PHONE_LINE = 28  # visible characters


def as_written(facts: Callable[[], Facts]) -> Facts:
    """The rows, with SymPy kept from reordering or simplifying them."""
    with sympy.evaluate(False):
        return facts()


def fact_table(facts: Callable[[], Facts]) -> str:
    """Each fact is Markdown, a SymPy expression, or a tuple of those.

    Rows that are themselves dictionaries of facts make a table with columns.
    """
    rows = as_written(facts)
    first = next(iter(rows.values()))
    if isinstance(first, Mapping):
        lines = [[name, *row.values()] for name, row in rows.items()]
        return _table("compared", ["Distribution", *first], lines)
    return _table("facts", ["Fact", "Value"], rows.items())


def _table(style: str, head: list[str], rows: Iterable[Any]) -> str:
    lines = [head, ["---"] * len(head), *rows]
    table = "\n".join(f"| {' | '.join(map(_text, row))} |" for row in lines)
    return f'<div class="{style}" markdown>\n\n{table}\n\n</div>'


def _text(fact: Any) -> str:
    if isinstance(fact, tuple):
        return re.sub(" ([,;])", r"\1", " ".join(map(_text, fact)))
    if isinstance(fact, str):
        return " ".join(fact.split())
    lines = [""]
    for term in _Textbook().terms(fact):
        if lines[-1] and _width(lines[-1] + term) > PHONE_LINE:
            lines.append(r"\quad {}")
        lines[-1] += term
    tex = r" \\ &".join(lines)
    if len(lines) > 1:
        tex = rf"\begin{{aligned}} &{tex} \end{{aligned}}"
    return rf"$\displaystyle {tex}$"


def _width(tex: str) -> int:
    unseen = r"\\left|\\right|\\frac|[{}^_ ]"
    return len(re.sub(r"\\[a-zA-Z]+", "x", re.sub(unseen, "", tex)))


def _is_reciprocal(x: Any) -> bool:
    return bool(x.is_Pow and x.exp == -1)


class _Textbook(LatexPrinter):
    """Keeps the order of terms and factors, and omits needless brackets."""

    in_exponent = False

    def terms(self, x: Any) -> list[str]:
        """The terms of a sum, each with its sign."""
        if not isinstance(x, sympy.Add):
            return [self._print(x)]
        first, *others = x.args
        rest = map(self._print, others)
        return self.terms(first) + [
            f" - {t[1:]}" if t[0] == "-" else f" + {t}" for t in rest
        ]

    def _bracket(self, tex: str) -> str:
        tall = re.search(r"\\(frac|sum|prod)", tex)
        return rf"\left({tex}\right)" if tall else f"({tex})"

    def _factor(self, x: Any, first: bool = False) -> str:
        tex = self._print(x)
        loose = isinstance(x, sympy.Add) or (tex[0] == "-" and not first)
        return self._bracket(tex) if loose else tex

    def _fraction(self, top: Any, bottom: Any) -> str:
        if self.in_exponent:
            below = (
                self._print(bottom) if bottom.is_Pow else self._base(bottom)
            )
            return f"{self._factor(top, first=True)}/{below}"
        above = self._print(top)
        sign = "-" * (top.is_Mul and above[0] == "-")
        return rf"{sign}\frac{{{above[len(sign) :]}}}{{{self._print(bottom)}}}"

    def _base(self, x: Any) -> str:
        kinds = (
            sympy.Add,
            sympy.Mul,
            sympy.Pow,
            sympy.Sum,
            sympy.exp,
            sympy.log,
        )
        compound = isinstance(x, kinds)
        return self._bracket(self._print(x)) if compound else self._print(x)

    def _raised(self, base: str, power: Any) -> str:
        printer = _Textbook()
        printer.in_exponent = True
        return f"{base}^{{{printer._print(power)}}}"

    def _print_Add(self, x: Any) -> str:
        return "".join(self.terms(x))

    def _print_Mul(self, x: Any) -> str:
        *front, last = (factor for factor in x.args if factor != 1)
        if front[:1] == [-1]:
            rest = sympy.Mul(*front[1:], last, evaluate=False)
            return "-" + self._factor(rest)
        if _is_reciprocal(last):
            return self._fraction(sympy.Mul(*front, evaluate=False), last.base)
        factors = []
        for i, factor in enumerate(front):
            # Unbracketed, "log a" or "a/b" would swallow what follows it.
            tex = self._factor(factor, first=i == 0)
            greedy = isinstance(factor, sympy.log) or (
                self.in_exponent and "/" in tex
            )
            factors.append(self._bracket(tex) if greedy else tex)
        return " ".join([*factors, self._factor(last)])

    def _print_MatMul(self, x: Any) -> str:
        return " ".join("-" if m == -1 else self._factor(m) for m in x.args)

    def _print_Pow(self, x: Any) -> str:
        if _is_reciprocal(x):
            return self._fraction(sympy.S.One, x.base)
        if x.exp == sympy.S.Half:
            return rf"\sqrt{{{self._print(x.base)}}}"
        return self._raised(self._base(x.base), x.exp)

    def _print_exp(self, x: Any) -> str:
        return self._raised("e", x.args[0])

    def _print_log(self, x: Any) -> str:
        return rf"\log {self._base(x.args[0])}"

    def _print_call(self, x: Any) -> str:
        name = type(x).__name__
        name = {"gamma": r"\Gamma", "digamma": r"\psi", "beta": "B"}.get(
            name, name
        )
        return name + self._bracket(", ".join(map(self._print, x.args)))

    _print_gamma = _print_digamma = _print_beta = _print_call
    _print_AppliedUndef = _print_call

    def _print_Derivative(self, x: Any) -> str:
        primes = "'" * int(x.derivative_count)
        return self._print(x.expr).replace("(", primes + "(", 1)

    def _print_Transpose(self, x: Any) -> str:
        return self._factor(x.arg) + r"\T"

    def _print_Determinant(self, x: Any) -> str:
        return rf"\det {self._print(x.arg)}"

    def _print_MatrixElement(self, x: Any) -> str:
        """The one entry of a 1 by 1 product, which books take as a number."""
        return str(self._print(x.parent))
