# TIOJ 1356: Tower of Hanoi through the middle peg
# https://tioj.ck.tp.edu.tw/problems/1356
#
# The largest disk goes to the middle peg while the others are on the goal. Then it goes to the goal
# while they are on the start. So the recursion has three calls. The first and the third call give
# the same moves, so `there` is used twice.
from typing import List, Tuple


def cross(n: int, source: int, target: int) -> List[Tuple[int, int]]:
    """The moves that carry n disks from one outer peg to the other."""
    if n == 0:
        return []
    there = cross(n - 1, source, target)
    back = cross(n - 1, target, source)
    return there + [(source, 2)] + back + [(2, target)] + there


def main() -> None:
    for step, (source, target) in enumerate(cross(int(input()), 1, 3), 1):
        print(f"#{step} : move the dish from #{source} to #{target}")


main()
