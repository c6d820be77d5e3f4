# UVa 10017: The Never Ending Towers of Hanoi
# https://onlinejudge.org/external/100/10017.pdf
#
# The lowest 1 bit of a move's number names its disk, and the bits above it count that disk's
# earlier moves. Disks n, n - 2, ... go round A, C, B, and the others go round A, B, C.
import sys
from typing import List


def show(piles: List[List[str]]) -> None:
    # An empty peg has no spaces after its arrow.
    texts = ["   " + " ".join(pile) if pile else "" for pile in piles]
    sys.stdout.write("A=>{}\nB=>{}\nC=>{}\n\n".format(*texts))


def main() -> None:
    numbers = map(int, sys.stdin.read().split())
    for test, n in enumerate(numbers, 1):
        if n == 0:
            break
        moves = next(numbers)
        print("Problem #{}\n".format(test))
        piles = [[str(disk) for disk in range(n, 0, -1)], [], []]
        show(piles)
        for step in range(1, moves + 1):
            disk = (step & -step).bit_length()
            hops = step >> disk
            circle = (0, 2, 1) if (n - disk) % 2 == 0 else (0, 1, 2)
            source, target = circle[hops % 3], circle[(hops + 1) % 3]
            piles[target].append(piles[source].pop())
            show(piles)


main()
