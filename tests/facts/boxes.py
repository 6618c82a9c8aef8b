"""A fact box at given parameters: its formulas as numbers, its calls run."""

import importlib
import re

import numpy as np
import scipy.stats
import sympy

from sitebuild.run.kinds.facts import as_written


def rows_of(name):
    module = importlib.import_module(f"snippets.facts.distributions.{name}")
    rows = as_written(getattr(module, f"{name}_facts"))
    return {k: v if isinstance(v, tuple) else (v,) for k, v in rows.items()}


class Box:
    def __init__(self, name, parameters):
        self.name, self.parameters = name, parameters
        self.rows = rows_of(name)
        self.scipy = self.run("SciPy", scipy=scipy)
        self.discrete = "Mass" in self.rows
        self.points = self.scipy.rvs(size=4, random_state=0)
        self.vector = self.points.ndim == 2

    def run(self, library, **names):
        """What the row's line of code gives."""
        line = re.search("`(.+?)`", self.rows[library][0], re.DOTALL)[1]
        return eval(line, self.parameters | names)

    def formula(self, label):
        found = [x for x in self.rows[label] if isinstance(x, sympy.Expr)]
        return found[0] if found else None

    def holds(self, label, **more):
        """Whether the row's conditions are met."""
        conditions = [x for x in self.rows[label] if isinstance(x, sympy.Rel)]
        return all(self._substitute(x, more) for x in conditions)

    def value(self, label, **more):
        result = self._substitute(self.formula(label), more).evalf()
        return np.array(result, dtype=float).squeeze()[()]

    def chance(self, point):
        """The mass or density."""
        if self.discrete:
            return self.value("Mass", k=point, c=point)
        return self.value("Density", x=point)

    def _substitute(self, formula, more):
        values = self.parameters | more
        values["lambda"] = values.get("lam")
        values["alpha_0"] = np.sum(values.get("alpha", 0))
        values["K"] = values["d"] = self.points[0].size
        known = {
            s: sympy.ImmutableMatrix(values[s.name])
            for s in formula.atoms(sympy.MatrixSymbol)
        } | {
            s: sympy.sympify(values[s.name])
            for s in formula.free_symbols
            if s.is_Symbol and np.isscalar(values[s.name.partition("[")[0]])
        }
        formula = formula.xreplace(known).doit()  # writes out any sum
        entries = {
            s: sympy.sympify(values[s.base.name][s.indices[0] - 1])
            for s in formula.atoms(sympy.Indexed)
        }
        return formula.xreplace(entries)
