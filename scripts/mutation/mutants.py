"""Small faults in a source file, made by mutmut's operators.

mutmut itself applies them only inside undecorated functions. The games keep their prices, odds and
effects in tables at module level, and their queries in properties, so this applies them everywhere.
"""

from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

import libcst as cst
import libcst.matchers as m
from mutmut.mutation.mutators import mutation_operators

#: A string's change of case dies whenever its change of text does, and would only pad the score.
_OPERATORS = [op for op in mutation_operators if op[1] not in ("string.lower", "string.upper")]
_UNMUTATED = (
    m.Annotation()
    | m.Decorator()
    | m.Import()
    | m.ImportFrom()
    | m.Assign(value=m.Call(m.Name("TypeVar")))
)


class Mutant(NamedTuple):
    path: str
    #: The outermost function whose body holds the fault, as in `Race.next`. Empty if none does.
    function: str
    #: The whole file, with the fault in it.
    source: str

    @property
    def id(self) -> str:
        return sha256(f"{self.path}\n{self.source}".encode()).hexdigest()[:16]

    def describe(self) -> str:
        """Where the fault is, and the first line that it changes, before and after."""
        lines = zip(
            Path(self.path).read_text().splitlines(), self.source.splitlines(), strict=False
        )
        number, (old, new) = next((n, two) for n, two in enumerate(lines, 1) if two[0] != two[1])
        return f"{self.path}:{number}\n  - {old.strip()}\n  + {new.strip()}"


def mutants_of(path: Path) -> list[Mutant]:
    module = cst.parse_module(original := path.read_text())
    found: dict[str, Mutant] = {}
    end = 0
    for statement in module.body:
        text = module.code_for_node(statement)
        start = original.index(text, end)
        end = start + len(text)
        for node, function in _walk(statement, scope="", function=""):
            for fault in _faults(node):
                # Statement by statement, since rebuilding a whole module each time is slow.
                changed = module.code_for_node(statement.deep_replace(node, fault))
                source = original[:start] + changed + original[end:]
                if source != original and _compiles(changed):
                    found[source] = Mutant(str(path), function, source)
    return list(found.values())


def _walk(node: cst.CSTNode, scope: str, function: str) -> Iterator[tuple[cst.CSTNode, str]]:
    if m.matches(node, _UNMUTATED):
        return
    yield node, function
    if isinstance(node, cst.ClassDef):
        scope += f"{node.name.value}."
    for child in node.children:
        enters = isinstance(node, cst.FunctionDef) and child is node.body and not function
        yield from _walk(child, scope, scope + node.name.value if enters else function)


def _faults(node: cst.CSTNode) -> Iterator[cst.CSTNode]:
    for node_type, _, operator in _OPERATORS:
        if isinstance(node, node_type):
            yield from operator(node)


def _compiles(source: str) -> bool:
    try:
        compile(source, "<mutant>", "exec")
    except SyntaxError:
        return False
    return True
