# LintCode 169: Tower of Hanoi
# https://www.lintcode.com/problem/169/
#
# Carry n - 1 disks to the spare peg, move the largest, and carry the n - 1 onto it.
from typing import List


class Solution:
    def tower_of_hanoi(self, n: int) -> List[str]:
        moves = []

        def carry(disks: int, source: str, target: str, spare: str) -> None:
            if disks == 0:
                return
            carry(disks - 1, source, spare, target)
            moves.append(f"from {source} to {target}")
            carry(disks - 1, spare, target, source)

        carry(n, "A", "C", "B")
        return moves
