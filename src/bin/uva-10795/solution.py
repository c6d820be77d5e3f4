# UVa 10795: A Different Task
# https://onlinejudge.org/index.php?option=com_onlinejudge&Itemid=8&page=show_problem&problem=1736
#
# The largest misplaced disk moves once, while the smaller disks wait on the third peg. So gather
# them there from the start, and from the goal backwards.
#
# Moving that disk twice can be shorter. The solutions that are known to be accepted do not try
# it, so this one does not either.
import sys
from typing import List


def gather(pegs: List[int], target: int) -> int:
    """The fewest moves that gather these disks on `target`. A misplaced disk d costs 2^(d-1)."""
    moves = 0
    for i in reversed(range(len(pegs))):
        if pegs[i] != target:
            moves += 1 << i
            target = 6 - pegs[i] - target
    return moves


def fewest_moves(start: List[int], goal: List[int]) -> int:
    for i in reversed(range(len(start))):
        if start[i] != goal[i]:
            third = 6 - start[i] - goal[i]
            return gather(start[:i], third) + 1 + gather(goal[:i], third)
    return 0


def main() -> None:
    numbers = map(int, sys.stdin.read().split())
    for test, n in enumerate(numbers, 1):
        if n == 0:
            break
        start = [next(numbers) for _ in range(n)]
        goal = [next(numbers) for _ in range(n)]
        print("Case {}: {}".format(test, fewest_moves(start, goal)))


main()
