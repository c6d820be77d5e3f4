# SPOJ HANOICAL: Hanoi Calls
# https://www.spoj.com/problems/HANOICAL/
#
# The largest misplaced disk has two plans. It goes straight, while the smaller disks wait on the
# third peg. Or it goes by way of the third peg, while they cross over as a tower.
#
# This solution prints the cheaper plan, which is the true minimum. Some public solutions try only
# the first plan, and we do not know whether the judge's data tells the two apart.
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
        source, target = start[i], goal[i]
        if source != target:
            third = 6 - source - target
            straight = gather(start[:i], third) + 1 + gather(goal[:i], third)
            crossing = (1 << i) - 1
            detour = gather(start[:i], target) + 1 + crossing + 1 + gather(goal[:i], source)
            return min(straight, detour)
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
