# UVa 10017: The Never Ending Towers of Hanoi
# https://onlinejudge.org/external/100/10017.pdf
#
# We make the moves one by one, and k is the number of a move.
#
# Write k in binary. Disk 1 moves when k is odd, disk 2 when k ends in 10, disk 3 when k ends in
# 100, and so on. So the lowest 1 tells which disk moves, and the digits before it count that disk's
# earlier moves. For example, move 6 is 110 in binary. Its lowest 1 is the second digit from the
# right, so disk 2 moves. The digits before it form the number 1, so it has moved once before.
#
# Each disk visits the pegs in a fixed order. The disks n, n - 2, ... go A -> C -> B -> A. The
# others go A -> B -> C -> A.
import sys
from typing import List


def show(piles: List[List[str]]) -> None:
    # An empty peg has no spaces after its arrow.
    texts = ["   " + " ".join(pile) if pile else "" for pile in piles]
    sys.stdout.write("A=>{}\nB=>{}\nC=>{}\n\n".format(*texts))


def main() -> None:
    numbers = map(int, sys.stdin.read().split())
    for test, n in enumerate(numbers, 1):  # each round takes one whole case
        if n == 0:
            break
        moves = next(numbers)
        print("Problem #{}\n".format(test))
        piles = [[str(disk) for disk in range(n, 0, -1)], [], []]
        show(piles)
        for step in range(1, moves + 1):
            disk = (step & -step).bit_length()  # step & -step is the lowest 1 bit
            earlier_moves = step >> disk
            circle = (0, 2, 1) if (n - disk) % 2 == 0 else (0, 1, 2)
            source, target = circle[earlier_moves % 3], circle[(earlier_moves + 1) % 3]
            piles[target].append(piles[source].pop())
            show(piles)


main()
