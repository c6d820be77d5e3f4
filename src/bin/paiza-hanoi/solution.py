# paiza real_event/hanoi: ハノイの塔
# https://paiza.jp/works/mondai/real_event/hanoi
#
# Go from the largest disk down. A transfer of the disks 1 to d has 2^d - 1 moves, and disk d makes
# the middle one, move 2^(d-1). Before that move, the smaller disks are on their way to the spare
# peg. After it, they come from there.
from typing import List

n, k = map(int, input().split())
piles: List[List[str]] = [[], [], []]
source, target, spare = 0, 2, 1
for disk in range(n, 0, -1):
    middle = 2 ** (disk - 1)
    if k < middle:
        piles[source].append(str(disk))
        # The smaller disks are on their way to the spare peg.
        target, spare = spare, target
    else:
        piles[target].append(str(disk))
        # The smaller disks come from the spare peg.
        source, spare = spare, source
        k -= middle
for pile in piles:
    print(" ".join(pile) or "-")
