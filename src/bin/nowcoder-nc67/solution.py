# Nowcoder NC67: 汉诺塔问题
# https://www.nowcoder.com/practice/7d6cab7d435048c4b05251bf44e9f185
#
# Carry n - 1 disks to the spare peg, move the largest, and carry the n - 1 onto it.
from typing import List


class Solution:
    def getSolution(self, n: int) -> List[str]:
        moves = []

        def carry(disks: int, source: str, target: str, spare: str) -> None:
            if disks == 0:
                return
            carry(disks - 1, source, spare, target)
            moves.append(f"move from {source} to {target}")
            carry(disks - 1, spare, target, source)

        carry(n, "left", "right", "mid")
        return moves
