# Nowcoder CD30: 汉诺塔问题
#
# Go from the largest disk down. Each disk gives one bit of the answer, the highest bit first: 0
# on the start peg of its transfer, and 1 on the goal peg. If a disk is on the spare peg, the
# position never occurs.
import sys
from typing import List

MOD = 10**9 + 7


def moves_made(pegs: List[str]) -> int:
    source, target, spare = "1", "3", "2"
    made = 0
    for peg in reversed(pegs):
        if peg == source:
            made = 2 * made % MOD
            target, spare = spare, target
        elif peg == target:
            made = (2 * made + 1) % MOD
            source, spare = spare, source
        else:
            return -1
    return made


words = sys.stdin.read().split()
n = int(words[0])
print(moves_made(words[1 : n + 1]))
