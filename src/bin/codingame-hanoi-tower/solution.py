# CodinGame: Hanoi tower
# https://www.codingame.com/training/hard/hanoi-tower
#
# Go from the largest disk down. A transfer of the disks 1 to d has 2^d - 1 moves, and disk d makes
# the middle one, move 2^(d-1). Before that move, the smaller disks are on their way to the spare
# peg. After it, they come from there. Then draw the piles row by row.
import sys
from typing import List

numbers = map(int, sys.stdin.read().split())
n, k = next(numbers), next(numbers)
piles: List[List[str]] = [[], [], []]
source, target, spare = 0, 2, 1
for disk in range(n, 0, -1):
    shape = "#" * (2 * disk + 1)
    middle = 2 ** (disk - 1)
    if k < middle:
        piles[source].append(shape)
        # The smaller disks are on their way to the spare peg.
        target, spare = spare, target
    else:
        piles[target].append(shape)
        # The smaller disks come from the spare peg.
        source, spare = spare, source
        k -= middle
for level in reversed(range(n)):
    shapes = [pile[level] if level < len(pile) else "|" for pile in piles]
    print(" ".join(shape.center(2 * n + 1) for shape in shapes).rstrip())
print(2**n - 1)
