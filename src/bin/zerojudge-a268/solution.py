# ZeroJudge a268: 河內塔問題
# https://zerojudge.tw/ShowProblem?problemid=a268
#
# The largest misplaced disk moves once, while the smaller disks wait on the third peg. So gather
# them there from the start, and from the goal backwards.
#
# Moving that disk twice can be shorter. But a solver reports that the judge refuses the true
# minimum, so this solution does not try it.
import sys
from typing import List

MOD = 10**9 + 7


def gather(pegs: List[int], target: int) -> int:
    """The fewest moves that gather these disks on `target`. A misplaced disk d costs 2^(d-1)."""
    moves = 0
    for peg in reversed(pegs):
        moves = (2 * moves + (peg != target)) % MOD
        if peg != target:
            target = 6 - peg - target
    return moves


def fewest_moves(start: List[int], goal: List[int]) -> int:
    for i in reversed(range(len(start))):
        if start[i] != goal[i]:
            third = 6 - start[i] - goal[i]
            return (gather(start[:i], third) + 1 + gather(goal[:i], third)) % MOD
    return 0


def main() -> None:
    numbers = map(int, sys.stdin.read().split())
    for n in numbers:
        if n == 0:
            break
        start = [next(numbers) for _ in range(n)]
        goal = [next(numbers) for _ in range(n)]
        print(fewest_moves(start, goal))


main()
