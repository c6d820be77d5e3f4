# SPOJ HAN01: Ha-noi!
# https://www.spoj.com/problems/HAN01/
#
# Go from the largest disk down. A transfer of the disks 1 to d has 2^d - 1 moves, and disk d makes
# the middle one, move 2^(d-1). Before that move, the smaller disks are on their way to the spare
# peg. After it, they come from there. The goal is peg 2.
import sys
from typing import Dict, List


def main() -> None:
    numbers = map(int, sys.stdin.read().split())
    for _ in range(next(numbers)):
        n, k = next(numbers), next(numbers)
        piles: Dict[int, List[str]] = {1: [], 2: [], 3: []}
        source, target, spare = 1, 2, 3
        for disk in range(n, 0, -1):
            middle = 1 << (disk - 1)
            if k < middle:
                piles[source].append(str(disk))
                # The smaller disks are on their way to the spare peg.
                target, spare = spare, target
            else:
                piles[target].append(str(disk))
                # The smaller disks come from the spare peg.
                source, spare = spare, source
                k -= middle
        for peg in (1, 2, 3):
            print(f"{peg}: {'|'.join(piles[peg])}".rstrip())


main()
