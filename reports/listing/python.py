"""A Python program that runs alone, gathered from a lab's own source."""

import ast
import inspect
import pprint
import sys
import textwrap
from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

import numpy as np

from labs.printout import printout
from reports.errors import LabwrightError

_WIDTH = 88
# A longer table gets a line for each row: pprint is too slow for it.
_MOST_PRETTY_ROWS = 300
_RUN = """\
if __name__ == "__main__":
    sys.stdout.reconfigure(errors="replace")
    print(printout({solve}(**DATA)))
"""


@cache
def code(solve: Callable[..., Any]) -> str:
    """`solve` and all that it uses, without annotations. It is the same for every variant."""
    gathered = _Gathering({"labs", solve.__module__.partition(".")[0]})
    for function in (solve, printout):
        gathered.add(function.__module__, function.__name__)
    imports = sorted(gathered.imports) + [
        f"from {module} import {', '.join(sorted(names))}"
        for module, names in sorted(gathered.names_from.items())
    ]
    sources = [source for _, source in gathered.definitions.values()]
    constants = [source for source in sources if not source.startswith(("def ", "class ", "@"))]
    functions = [source for source in sources if source not in constants]
    return "\n\n".join(filter(None, ["\n".join(imports), "\n".join(constants), *functions])) + "\n"


def whole_program(solve: Callable[..., Any], data: Mapping[str, Any]) -> str:
    entries = "".join(f"    {name!r}: {_literal(value)},\n" for name, value in data.items())
    fractions = "from fractions import Fraction\n" * ("Fraction(" in entries)
    run = _RUN.format(solve=solve.__name__)
    return (
        f"{code(solve)}\n\n# The data of this variant.\n{fractions}DATA = {{\n{entries}}}\n\n{run}"
    )


def _literal(value: Any) -> str:
    if isinstance(value, np.ndarray) and not value.size:
        return f"np.zeros({value.shape})"
    items, shape = _builtin(value), np.array(value, dtype=object).shape
    if len(shape) == 2 and shape[0] > _MOST_PRETTY_ROWS:
        text = "[{}]".format(",\n ".join(map(repr, items)))
    else:
        text = pprint.pformat(items, width=_WIDTH - 8, compact=len(shape) < 2, sort_dicts=False)
    if "\n" in text:
        text = "\n" + textwrap.indent(text, " " * 8)
    return f"np.array({text})" if isinstance(value, np.ndarray) else text


def _builtin(value: Any) -> Any:
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist()
    if isinstance(value, Mapping):
        return {key: _builtin(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_builtin(item) for item in value]
    return float(value) if isinstance(value, float) else value


class _Gathering:
    """Definitions in an order that runs: each after those that it uses."""

    def __init__(self, own_packages: set[str]) -> None:
        self._own_packages = own_packages
        self._seen: set[tuple[str, str]] = set()
        self.imports = {"import sys", "import numpy as np"}
        self.names_from: defaultdict[str, set[str]] = defaultdict(set)
        self.definitions: dict[str, tuple[str, str]] = {}

    def add(self, module: str, name: str) -> None:
        lines, statements = _top_level(module)
        if (module, name) in self._seen or name not in statements:
            return
        self._seen.add((module, name))
        statement = statements[name]
        if isinstance(statement, ast.ImportFrom | ast.Import):
            self._add_import(statement, name)
            return
        source = _without_annotations(statement, lines)
        for used in _free_names(source):
            self.add(module, used)
        if any(source == known for _, known in self.definitions.values()):
            return  # one statement that assigns several names
        if name in self.definitions:
            other = self.definitions[name][0]
            raise LabwrightError(f"The program needs {name!r} of both {other} and {module}.")
        self.definitions[name] = module, source

    def _add_import(self, statement: ast.ImportFrom | ast.Import, name: str) -> None:
        alias = next(alias for alias in statement.names if _bound(alias) == name)
        if isinstance(statement, ast.Import):
            self.imports.add(ast.unparse(ast.Import([alias])))
        elif (statement.module or "").partition(".")[0] in self._own_packages:
            self.add(statement.module or "", alias.name)
        else:
            self.names_from[statement.module or ""].add(ast.unparse(alias))


def _bound(alias: ast.alias) -> str:
    return alias.asname or alias.name.partition(".")[0]


@cache
def _top_level(module: str) -> tuple[list[str], dict[str, ast.stmt]]:
    source = inspect.getsource(sys.modules[module])
    statements: dict[str, ast.stmt] = {}
    for statement in ast.parse(source).body:
        if isinstance(statement, ast.ImportFrom | ast.Import):
            names = list(map(_bound, statement.names))
        elif isinstance(statement, ast.FunctionDef | ast.ClassDef):
            names = [statement.name]
        else:
            names = _names(statement, ast.Store)
        statements |= dict.fromkeys(names, statement)
    return source.splitlines(), statements


def _names(tree: ast.AST, context: type[ast.expr_context]) -> list[str]:
    nodes = (n for n in ast.walk(tree) if isinstance(n, ast.Name) and isinstance(n.ctx, context))
    return [node.id for node in sorted(nodes, key=lambda n: (n.lineno, n.col_offset))]


def _free_names(source: str) -> list[str]:
    tree = ast.parse(source)
    local = {node.arg for node in ast.walk(tree) if isinstance(node, ast.arg)}
    local.update(_names(tree, ast.Store))
    return [name for name in _names(tree, ast.Load) if name not in local]


def _without_annotations(statement: ast.stmt, module_lines: list[str]) -> str:
    """The statement's own text, comments included. Types would only lengthen a listing."""
    lines = list(module_lines)
    nodes = list(ast.walk(statement))
    fields = [item for node in nodes if isinstance(node, ast.ClassDef) for item in node.body]
    edits = [node for node in nodes if isinstance(node, ast.FunctionDef | ast.AnnAssign)]
    for node in edits:
        first = node.lineno - 1
        if isinstance(node, ast.FunctionDef):
            last = (node.returns and node.returns.end_lineno) or node.lineno
            last += next(
                k for k, line in enumerate(lines[last - 1 :]) if line.rstrip().endswith(":")
            )
            lines[first:last] = [_signature(node), *["\0"] * (last - first - 1)]
        elif node not in fields and node.value:
            annotation = ast.get_source_segment("\n".join(module_lines), node.annotation)
            lines[first] = lines[first].replace(f": {annotation}", "", 1)
    decorators = getattr(statement, "decorator_list", [])
    start = min(node.lineno for node in [statement, *decorators])
    return "\n".join(line for line in lines[start - 1 : statement.end_lineno] if line != "\0")


def _signature(function: ast.FunctionDef) -> str:
    arguments = ast.parse(ast.unparse(function)).body[0].args  # type: ignore[attr-defined]
    for node in ast.walk(arguments):
        if isinstance(node, ast.arg):
            node.annotation = None
    start = f"{' ' * function.col_offset}def {function.name}("
    text = f"{ast.unparse(arguments)}):"
    return textwrap.fill(text, _WIDTH, initial_indent=start, subsequent_indent=" " * len(start))
