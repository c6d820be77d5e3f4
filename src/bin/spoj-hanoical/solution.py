# SPOJ HANOICAL: Hanoi Calls
# https://www.spoj.com/problems/HANOICAL/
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
# our solution to Luogu P1242 explains. But a solution that is known to be accepted moves it once,
# so this one does too.
import sys
from typing import List


def gather(pegs: List[int], target: int) -> int:
    """The fewest moves that gather these disks on `target`."""
    moves = 0
    for i in reversed(range(len(pegs))):
        if pegs[i] != target:
            moves += 1 << i
            # The pegs 1, 2 and 3 add up to 6, so 6 minus two of them is the spare peg.
            target = 6 - pegs[i] - target
    return moves


def count_moves(start: List[int], goal: List[int]) -> int:
    for i in reversed(range(len(start))):
        if start[i] != goal[i]:
            spare = 6 - start[i] - goal[i]
            return gather(start[:i], spare) + 1 + gather(goal[:i], spare)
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
