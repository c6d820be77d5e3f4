# Kattis thathanoi: That's One Hanoi-ed Teacher
# https://open.kattis.com/problems/thathanoi
#
# Go from the largest disk down. The largest disk must be on the start peg or on the goal peg. If it
# is on the start peg, the smaller disks are on their way to the spare peg. If it is on the goal,
# they come from the spare peg. So the next disk has a start and a goal of its own.
#
# If disk d is still on its start peg, 2^(d-1) moves are ahead: its own, and those of the smaller
# disks that follow it. A disk on its spare peg gives `No`, and so does a pile that is out of order.
import sys
from typing import List, Optional


def moves_left(piles: List[List[int]]) -> Optional[int]:
    if any(pile != sorted(pile, reverse=True) for pile in piles):
        return None
    source, spare, target = piles
    moves = 0
    for disk in range(sum(map(len, piles)), 0, -1):
        if disk in source:
            moves += 2 ** (disk - 1)
            # The smaller disks are on their way to the spare peg.
            target, spare = spare, target
        elif disk in target:
            # The smaller disks come from the spare peg.
            source, spare = spare, source
        else:
            return None
    return moves


def main() -> None:
    numbers = map(int, sys.stdin.read().split())
    piles = []
    for _ in range(3):
        height = next(numbers)
        piles.append([next(numbers) for _ in range(height)])
    moves = moves_left(piles)
    print("No" if moves is None else moves)


main()
