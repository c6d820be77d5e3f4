# Classic: Without recursion
#
# Disk 1 makes the moves 1, 3, 5, and so on. It always visits the pegs in the same order:
# A -> B -> C -> A for even n, and A -> C -> B -> A for odd n. Between two of its moves, only one
# other move is legal. Of the two other pegs, the smaller top disk goes onto the larger one, or onto
# the empty peg.
import sys


def main() -> None:
    n = int(input())
    # Each pile stands on a floor that is wider than every disk.
    floor = n + 1
    piles = {"A": list(range(floor, 0, -1)), "B": [floor], "C": [floor]}
    here, ahead, behind = ("A", "B", "C") if n % 2 == 0 else ("A", "C", "B")
    for step in range(1, 2**n):
        if step % 2 == 1:
            source, target = here, ahead
            here, ahead, behind = ahead, behind, here
        elif piles[ahead][-1] < piles[behind][-1]:
            source, target = ahead, behind
        else:
            source, target = behind, ahead
        disk = piles[source].pop()
        piles[target].append(disk)
        sys.stdout.write(f"{disk} {source}->{target}\n")


main()
