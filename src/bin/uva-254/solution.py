# UVa 254: Towers of Hanoi
# https://onlinejudge.org/external/2/254.pdf
#
# Odd moves take disk 1 one step along A -> B -> C -> A, and even moves are the only other legal
# move. Those are the moves of the usual solution, to B for odd n and to C for even n. Go from the
# largest disk down. A transfer of the disks 1 to d has 2^d - 1 moves, and disk d makes the middle
# one, move 2^(d-1). Before that move, the smaller disks are on their way to the spare peg. After
# it, they come from there.
import sys


def main() -> None:
    numbers = map(int, sys.stdin.read().split())
    for n in numbers:  # each round takes one whole case
        if n == 0:
            break
        k = next(numbers)
        heights = [0, 0, 0]
        source, target, spare = (0, 1, 2) if n % 2 == 1 else (0, 2, 1)
        for disk in range(n, 0, -1):
            middle = 1 << (disk - 1)
            if k < middle:
                heights[source] += 1
                # The smaller disks are on their way to the spare peg.
                target, spare = spare, target
            else:
                heights[target] += 1
                # The smaller disks come from the spare peg.
                source, spare = spare, source
                k -= middle
        print(*heights)


main()
