# CodinGame: Hanoi tower
# https://www.codingame.com/training/hard/hanoi-tower
#
# Go from the largest disk down. Disk d moves in the middle of its call, at move 2^(d-1). Before
# that, the smaller disks are on their way to the spare peg. After it, they come from there. Then
# draw the piles row by row.
from typing import List

n = int(input())
k = int(input())
piles: List[List[str]] = [[], [], []]
source, target, spare = 0, 2, 1
for disk in range(n, 0, -1):
    shape = "#" * (2 * disk + 1)
    middle = 2 ** (disk - 1)
    if k < middle:
        piles[source].append(shape)
        target, spare = spare, target
    else:
        piles[target].append(shape)
        source, spare = spare, source
        k -= middle
for level in reversed(range(n)):
    shapes = [pile[level] if level < len(pile) else "|" for pile in piles]
    print(" ".join(shape.center(2 * n + 1) for shape in shapes).rstrip())
print(2**n - 1)
