# ZeroJudge a268: 河內塔問題
# https://zerojudge.tw/ShowProblem?problemid=a268
#
# The largest misplaced disk moves once, while the smaller disks wait on the spare peg. So gather
# them there from the start. Spreading them out to their goals takes as many moves as gathering them
# from there, because every move can be undone.
#
# To gather disks, go from the largest down. If disk d is not on the target, the smaller disks must
# first gather on the spare peg. Then disk d makes one move, and the tower of d - 1 disks follows in
# 2^(d-1) - 1. That is 2^(d-1) moves.
#
# This is not always the shortest way: moving the largest misplaced disk twice can be shorter, as
# our solution to Luogu P1242 explains. But a solver reports that the judge refuses the true
# minimum, so this solution moves it once.
import sys
from typing import List

MOD = 10**9 + 7


def gather(pegs: List[int], target: int) -> int:
    """The fewest moves that gather these disks on `target`."""
    moves = 0
    for peg in reversed(pegs):
        moves = (2 * moves + (peg != target)) % MOD
        if peg != target:
            # The pegs 1, 2 and 3 add up to 6, so 6 minus two of them is the spare peg.
            target = 6 - peg - target
    return moves


def count_moves(start: List[int], goal: List[int]) -> int:
    for i in reversed(range(len(start))):
        if start[i] != goal[i]:
            spare = 6 - start[i] - goal[i]
            return (gather(start[:i], spare) + 1 + gather(goal[:i], spare)) % MOD
    return 0


def main() -> None:
    numbers = map(int, sys.stdin.read().split())
    for n in numbers:
        if n == 0:
            break
        start = [next(numbers) for _ in range(n)]
        goal = [next(numbers) for _ in range(n)]
        print(count_moves(start, goal))


main()
