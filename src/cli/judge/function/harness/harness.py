# Calls a function in Python. ../mod.rs describes what it reads and writes.
import json
import os
import sys
from types import ModuleType
from typing import Callable, List


def as_json(value: object) -> str:
    """What JSON cannot show is shown as Python would."""
    try:
        return "None" if value is None else json.dumps(value, separators=(",", ":"))
    except (TypeError, ValueError):
        return repr(value)


def write(variable: str, mode: str, text: str) -> None:
    with open(os.environ[variable], mode, encoding="utf-8") as file:
        file.write(text)


def note(kind: str, *values: object) -> None:
    write("NOTES_PATH", "a", "\t".join([kind, *map(as_json, values)]) + "\n")


def load(path: str) -> ModuleType:
    """A real module, because `dataclass` looks for it. Its `__main__` block does not run."""
    module = sys.modules["solution"] = ModuleType("solution")
    module.__file__ = path
    for name in ["../hanoi_site.py", path]:
        with open(name, "rb") as source:
            exec(compile(source.read(), name, "exec"), vars(module))
    return module


def has_reached(error: Exception, path: str) -> bool:
    trace = error.__traceback__
    while trace is not None and trace.tb_frame.f_code.co_filename != path:
        trace = trace.tb_next
    return trace is not None


def run(call: Callable[[ModuleType, List[int]], object]) -> None:
    path = sys.argv[1]
    lines = sys.stdin.read().splitlines()
    solution = load(path)
    for line in lines:
        write("OUTPUT_PATH", "w", "")
        note("calling")
        try:
            answer = call(solution, [int(word) for word in line.split()])
        except Exception as error:
            if not has_reached(error, path):
                note("uncallable")
            raise
        note("returned")
        write("OUTPUT_PATH", "w", as_json(answer) + "\n")
