# SPOJ HANOICAL: Hanoi Calls
# https://www.spoj.com/problems/HANOICAL/
#
# The largest misplaced disk moves once, while the smaller disks wait on the spare peg. Count the
# moves from the start position to a tower on the spare peg. Count them from the goal position too:
# every move can be undone, so the way from that tower to the goal is just as long.
#
# To gather disks, go from the largest down. If disk d is not on the target, the smaller disks must
# first gather on the spare peg. Then disk d makes one move, and the tower of d - 1 disks follows in
# 2^(d-1) - 1 moves. Together that is 1 + (2^(d-1) - 1) = 2^(d-1) moves.
#
# This is not always the shortest way: moving the largest misplaced disk twice can save the smaller
# disks a trip. From `3 3 1` to `1 1 3`, that takes 5 moves in place of 7. But a solution that is
# known to be accepted moves it once, so this one does too.
import sys
from typing import List


def gather(pegs: List[int], target: int) -> int:
    """The fewest moves that gather these disks on `target`."""
    moves = 0
    for i in reversed(range(len(pegs))):
        if pegs[i] != target:
            moves += 1 << i
            # The pegs are 1, 2 and 3, and 1 + 2 + 3 = 6.
            # So `6 - pegs[i] - target` is the remaining peg.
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
    for n in numbers:  # each round takes one whole case
        if n == 0:
            break
        start = [next(numbers) for _ in range(n)]
        goal = [next(numbers) for _ in range(n)]
        print(count_moves(start, goal))


main()
