# Code360 981323: Tower of Hanoi
# https://www.naukri.com/code360/problems/tower-of-hanoi_981323
#
# Carry n - 1 disks to the spare peg, move the largest, and carry the n - 1 onto it.
from typing import List


def towerOfHanoi(n: int) -> List[List[int]]:
    moves = []

    def carry(disks: int, source: int, target: int, spare: int) -> None:
        if disks == 0:
            return
        carry(disks - 1, source, spare, target)
        moves.append([source, target])
        carry(disks - 1, spare, target, source)

    carry(n, 1, 3, 2)
    return moves
