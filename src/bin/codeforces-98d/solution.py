# Codeforces 98D: Help Monks
# https://codeforces.com/problemset/problem/98/D
#
# A plain transfer moves each group of equal disks in one go. That reverses the bottom group, and
# keeps the order of the others, because they move an even number of times. So a plain transfer is
# right when the bottom group has one disk. Otherwise that group must move twice, by way of the
# spare pillar. A group with nothing above it saves a move, because its last disk can go straight.
import sys
from functools import lru_cache
from itertools import groupby
from typing import Tuple

# The number of disks of each size, from the bottom up.
Groups = Tuple[int, ...]


def move_disks(count: int, source: int, target: int) -> str:
    return f"{source} {target}\n" * count


# The same small towers come again and again, so each text is made only once.
@lru_cache(maxsize=None)
def carry_plainly(groups: Groups, source: int, target: int, spare: int) -> str:
    if not groups:
        return ""
    return (
        carry_plainly(groups[1:], source, spare, target)
        + move_disks(groups[0], source, target)
        + carry_plainly(groups[1:], spare, target, source)
    )


def carry_in_order(groups: Groups, source: int, target: int, spare: int) -> str:
    bottom, upper = groups[0], groups[1:]
    if bottom == 1:
        return carry_plainly(groups, source, target, spare)
    if not upper:
        return (
            move_disks(bottom - 1, source, spare)
            + move_disks(1, source, target)
            + move_disks(bottom - 1, spare, target)
        )
    return (
        carry_plainly(upper, source, target, spare)
        + move_disks(bottom, source, spare)
        + carry_plainly(upper, target, source, spare)
        + move_disks(bottom, spare, target)
        + carry_in_order(upper, source, target, spare)
    )


def main() -> None:
    numbers = map(int, sys.stdin.read().split())
    n = next(numbers)
    diameters = [next(numbers) for _ in range(n)]
    groups = tuple(len(list(equal)) for _, equal in groupby(diameters))
    lines = carry_in_order(groups, 1, 3, 2)
    print(lines.count("\n"))
    print(lines, end="")


main()
