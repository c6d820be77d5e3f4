# LeetCode 08.06: 汉诺塔问题
# https://leetcode.cn/problems/hanota-lcci/
#
# Carry n - 1 disks to the spare peg, move the largest, and carry the n - 1 onto it. The end of a
# list is its top.
from typing import List


class Solution:
    def hanota(self, A: List[int], B: List[int], C: List[int]) -> None:
        self.carry(len(A), A, C, B)

    def carry(self, n: int, source: List[int], target: List[int], spare: List[int]) -> None:
        if n == 0:
            return
        self.carry(n - 1, source, spare, target)
        target.append(source.pop())
        self.carry(n - 1, spare, target, source)
