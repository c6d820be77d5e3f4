from types import ModuleType
from typing import Callable, List

from hanoi_harness import note, run


def call(solution: ModuleType, disks: List[int]) -> object:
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
    solution.Solution().hanota(a, b, c)
    note("lists", a, b, c)
    return c


run(call)
