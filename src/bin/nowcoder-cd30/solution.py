# Nowcoder CD30: 汉诺塔问题
#
# Go from the largest disk down. The largest disk must be on the start peg or on the goal peg. If it
# is on the start peg, the smaller disks are on their way to the spare peg. If it is on the goal,
# they come from the spare peg. So the next disk has a start and a goal of its own.
#
# Each disk gives one bit of the answer, the highest bit first: 0 on its start peg, and 1 on its
# goal peg. If a disk is on its spare peg, the position never occurs.
import sys
from typing import List

MOD = 10**9 + 7


def moves_made(pegs: List[str]) -> int:
    source, target, spare = "1", "3", "2"
    made = 0
    for peg in reversed(pegs):
        if peg == source:
            made = 2 * made % MOD
            # The smaller disks are on their way to the spare peg.
            target, spare = spare, target
        elif peg == target:
            made = (2 * made + 1) % MOD
            # The smaller disks come from the spare peg.
            source, spare = spare, source
        else:
            return -1
    return made


words = sys.stdin.read().split()
n = int(words[0])
print(moves_made(words[1 : n + 1]))
