"""Reads a snippet module into its definitions, imports and examples."""

import ast
import doctest
import re
import symtable
import textwrap
from dataclasses import dataclass, field

from sitebuild.errors import BuildFailure
from sitebuild.read.snippets.prompt import closed, without_blank_lines

# A remark to the formatter or the linters says nothing to a reader.
FOR_TOOLS = re.compile(r"(?m)(?<=\S)  # (fmt: skip|noqa\b|type: ignore).*$")


@dataclass(frozen=True)
class Definition:
    """A top-level function, class or constant."""

    source: str
    needs: tuple[str, ...]
    docstring: str | None  # None for a constant
    sliders: tuple[str, ...] = ()  # its @slider decorators, not in `source`


@dataclass(frozen=True)
class Example:
    """An entry of `__test__`, less its imports of other snippets."""

    session: str
    code: str
    needs: tuple[str, ...]
    borrowed: dict[str, str]  # name -> the snippet module that has it


@dataclass
class Module:
    definitions: dict[str, Definition] = field(default_factory=dict)
    borrowed: dict[str, str] = field(default_factory=dict)
    imports: dict[str, str] = field(default_factory=dict)  # name -> statement
    examples: dict[str, Example] = field(default_factory=dict)


def free_names(code: str) -> tuple[str, ...]:
    """The global names that `code` reads and does not itself assign."""
    top = symtable.symtable(code, "<code>", "exec")
    tables, read = [top], set()
    for table in tables:
        tables += table.get_children()
        read |= {s.get_name() for s in table.get_symbols() if s.is_global()}
    own = {s.get_name() for s in top.get_symbols() if s.is_local()}
    return tuple(sorted(read - own))


def read_module(text: str) -> Module:
    module, lines = Module(), FOR_TOOLS.sub("", text).split("\n")
    for node in ast.parse(text).body:
        match node:
            case ast.Import() | ast.ImportFrom():
                _read_import(node, module)
            case ast.Assign(targets=[ast.Name("__test__")]):
                for name, session in ast.literal_eval(node.value).items():
                    module.examples[name] = _read_example(session)
            case (
                ast.FunctionDef(name=name)
                | ast.ClassDef(name=name)
                | ast.Assign(targets=[ast.Name(name)])
                | ast.AnnAssign(target=ast.Name(name))
            ) if name not in module.definitions:
                module.definitions[name] = _read_definition(node, lines)
            case ast.Expr(ast.Constant()):
                pass
            case _:
                raise BuildFailure(
                    f"line {node.lineno}: a snippet module may only import, "
                    "and define each name once, so that it can be copied"
                )
    return module


def _read_import(node: ast.Import | ast.ImportFrom, module: Module) -> None:
    for alias in node.names:
        name = alias.asname or alias.name.partition(".")[0]
        if isinstance(node, ast.Import):
            module.imports[name] = ast.unparse(ast.Import([alias]))
        elif str(node.module).startswith("snippets.") and not alias.asname:
            module.borrowed[name] = str(node.module)
        else:
            single = ast.ImportFrom(node.module, [alias], node.level)
            module.imports[name] = ast.unparse(single)


def _read_definition(node: ast.stmt, lines: list[str]) -> Definition:
    first = node.lineno - 1
    if not isinstance(node, ast.FunctionDef | ast.ClassDef):
        while first and lines[first - 1].startswith("#"):
            first -= 1  # a data set's credit travels with it
        source = "\n".join(lines[first : node.end_lineno])
        return Definition(source, free_names(source), None)
    decorators = [ast.unparse(call) for call in node.decorator_list]
    sliders = tuple(d for d in decorators if d.startswith("slider("))
    kept = [f"@{d}" for d in decorators if d not in sliders]
    source = "\n".join(kept + lines[first : node.end_lineno])
    source = without_blank_lines(source)
    docstring = ast.get_docstring(node) or ""
    if ">>> " in docstring:
        raise BuildFailure(f"move the doctest of {node.name} into __test__")
    return Definition(source, free_names(source), docstring, sliders)


def _read_example(session: str) -> Example:
    session, imported, code = textwrap.dedent(session), Module(), ""
    for step in doctest.DocTestParser().get_examples(session):
        if step.options:
            raise BuildFailure("a doctest directive would weaken the check")
        match ast.parse(step.source).body:
            case [ast.ImportFrom(module=str(origin)) as node] if (
                origin.startswith("snippets.")
            ):
                _read_import(node, imported)
                prompted = step.source.rstrip().replace("\n", "\n... ")
                session = session.replace(f">>> {prompted}\n", "")
            case _ if step.exc_msg:
                kind = step.exc_msg.partition(":")[0]
                code += f"try:\n{textwrap.indent(step.source, '    ')}"
                code += f"except {kind} as error:\n"
                code += f'    print("{kind}:", error)\n\n'
            case _:
                code += closed(without_blank_lines(step.source))
    if not code:
        raise BuildFailure("an entry of __test__ has no >>> line")
    needs = free_names(code)
    return Example(session.strip("\n"), code, needs, imported.borrowed)
