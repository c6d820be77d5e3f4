# Fails with the first line of a script that an older Python would refuse, as far as a newer one
# can tell. Its arguments are the script and the version.
import ast
import sys
import tokenize
from typing import Iterator, List, Tuple

Version = Tuple[int, ...]

GENERIC_TYPES = ["list", "tuple", "dict", "set", "frozenset", "deque", "defaultdict"]
NEWER_NAMES = {
    "math.comb": (3, 8),
    "math.isqrt": (3, 8),
    "math.prod": (3, 8),
    "math.lcm": (3, 9),
    "functools.cache": (3, 9),
    "itertools.pairwise": (3, 10),
    "itertools.batched": (3, 12),
}
NEWER_METHODS = {"removeprefix": (3, 9), "removesuffix": (3, 9), "bit_count": (3, 10)}


def names_in(node: ast.AST) -> List[str]:
    """The names, each with its module, that a node takes from a module."""
    if isinstance(node, ast.ImportFrom):
        return ["{}.{}".format(node.module, name.name) for name in node.names]
    if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
        return ["{}.{}".format(node.value.id, node.attr)]
    return []


def evaluated_annotations(tree: ast.Module) -> Iterator[ast.AST]:
    """Python does not evaluate the annotations of local variables."""
    if any("__future__.annotations" in names_in(node) for node in tree.body):
        return
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef) and node.returns:
            yield node.returns
        elif isinstance(node, ast.arg) and node.annotation:
            yield node.annotation
        elif isinstance(node, (ast.Module, ast.ClassDef)):
            yield from (each.annotation for each in node.body if hasattr(each, "annotation"))


def features(tree: ast.Module) -> Iterator[Tuple[int, str, Version]]:
    """The line, the name and the first version of each newer feature."""
    for node in ast.walk(tree):
        line = getattr(node, "lineno", 0)
        if type(node).__name__ == "JoinedStr":
            yield line, "an f-string", (3, 6)
        if isinstance(node, ast.Attribute) and node.attr in NEWER_METHODS:
            yield line, node.attr, NEWER_METHODS[node.attr]
        for name in names_in(node):
            yield line, name, NEWER_NAMES.get(name, (3, 0))
    for annotation in evaluated_annotations(tree):
        for node in ast.walk(annotation):
            if isinstance(node, ast.Subscript) and isinstance(node.value, ast.Name):
                if node.value.id in GENERIC_TYPES:
                    yield node.lineno, node.value.id + "[...]", (3, 9)
            elif isinstance(node, ast.BinOp):
                yield node.lineno, "a type with |", (3, 10)


def main(path: str, version_text: str) -> None:
    major, minor = map(int, version_text.split("."))
    text = tokenize.open(path).read()
    try:
        if sys.version_info >= (3, 8):
            tree = ast.parse(text, feature_version=(major, minor))
        else:
            tree = ast.parse(text)
    except SyntaxError as error:
        sys.exit("line {}: {}".format(error.lineno, error.msg))
    for line, name, needed in sorted(features(tree)):
        if needed > (major, minor):
            sys.exit("line {}: {} needs Python {}.{}".format(line, name, *needed))


main(*sys.argv[1:])
