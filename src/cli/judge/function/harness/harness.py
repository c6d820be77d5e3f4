# Calls a function in Python. ../mod.rs describes what it reads and writes.
import builtins
import json
import os
import sys
from types import ModuleType
from typing import Callable, List

# The function may change the current folder.
OUTPUT_PATH = os.path.abspath(os.environ["OUTPUT_PATH"])
NOTES_PATH = os.path.abspath(os.environ["NOTES_PATH"])


def as_json(value: object) -> str:
    try:
        return "None" if value is None else json.dumps(value, separators=(",", ":"))
    except (TypeError, ValueError):
        # The object's own text could pass for a list.
        return "<{}>".format(type(value).__name__)


def write(path: str, text: str) -> None:
    try:
        with open(path, "a", encoding="utf-8") as file:
            file.write(text)
    except OSError as cause:
        os.write(2, "\n__judge cannot write: {}\n".format(cause.strerror).encode())
        os._exit(1)


def note(kind: str, *values: object) -> None:
    write(NOTES_PATH, "\t".join([kind, *map(as_json, values)]) + "\n")


def load(path: str, module_name: str) -> ModuleType:
    """A real module, because `dataclass` looks for it."""
    module = sys.modules[module_name] = ModuleType(module_name)
    module.__file__ = path
    for name in ["../__judge_site.py", path]:
        with open(name, "rb") as source:
            exec(compile(source.read(), name, "exec"), vars(module))
    return module


def find(solution: ModuleType, qualified_name: str) -> Callable[..., object]:
    """A method belongs to a new object."""
    class_name, _, name = qualified_name.rpartition(".")
    owner = getattr(solution, class_name)() if class_name else solution
    function: Callable[..., object] = getattr(owner, name)
    return function


def call_with_lists(function: Callable[..., object], disks: List[int]) -> object:
    moves = 0
    has_bad_move = False

    def watched(name: str) -> Callable[..., object]:
        """A method of `list` that notes the first time that a disk lands on a smaller one."""

        def add(peg: List[object], *arguments: object) -> object:
            nonlocal moves, has_bad_move
            result = getattr(list, name)(peg, *arguments)
            moves += 1
            pile = [disk for disk in peg if isinstance(disk, int)]
            if not has_bad_move and pile != sorted(pile, reverse=True):
                has_bad_move = True
                note("bad-move", moves, a, b, c)
            return result

        return add

    methods = {name: watched(name) for name in ["append", "extend", "insert", "__iadd__"]}
    peg_type = type("list", (list,), methods)
    a, b, c = peg_type(disks), peg_type(), peg_type()
    if isinstance(function(a, b, c), list):
        note("returns-list")
    note("lists", a, b, c)
    return c


def has_more_parameters(function: Callable[..., object], count: int) -> bool:
    import inspect  # only here, because it is slow to load

    return len(inspect.signature(function).parameters) > count


def users_frames(error: Exception, path: str) -> List[str]:
    """The names of the user's functions on the way to an error. The file itself is `<module>`."""
    names = []
    trace = error.__traceback__
    while trace is not None:
        if trace.tb_frame.f_code.co_filename == path:
            names.append(trace.tb_frame.f_code.co_name)
        trace = trace.tb_next
    return names


def main(path: str, qualified_name: str, *options: str) -> None:
    lines = sys.stdin.read().splitlines()
    if "gives-empty-input" in options:
        vars(builtins)["input"] = lambda prompt="": ""
    try:
        solution = load(path, "__main__" if "runs-as-main" in options else "solution")
    except Exception as error:
        if users_frames(error, path) == ["<module>"]:
            note("outside-functions")
        raise
    for line in lines:
        numbers = [int(word) for word in line.split()]
        note("calling")
        try:
            function = find(solution, qualified_name)
            if "counts-parameters" in options and has_more_parameters(function, len(numbers)):
                note("more-parameters")
                return
            if "lists" in options:
                answer = call_with_lists(function, numbers)
            else:
                answer = function(*numbers)
        except Exception as error:
            if not users_frames(error, path):
                note("uncallable")
            raise
        note("returned")
    write(OUTPUT_PATH, as_json(answer) + "\n")


main(*sys.argv[1:])
