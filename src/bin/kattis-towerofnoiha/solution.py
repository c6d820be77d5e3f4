# Kattis towerofnoiha: Tower of noiHa
# https://open.kattis.com/problems/towerofnoiha
#
# Call the bottom disk of the lifted pile X. If X covers no smaller disk, the position is legal.
# Otherwise the smaller disks under X are stuck, and the other disks smaller than X are free.
#
# X must leave, to rod 1 or rod 2. For that, the free disks gather on the other of those two rods.
# After that the position is legal, and all disks gather on rod 3.
#
# There is one optional first step: stack the free disks on X, and take the smallest disk on rod 2
# that is larger than X. Move it to the empty rod 1. Why can that help? That disk must leave rod 2
# anyway. Later, all smaller disks would have to get out of its way. Now only the free ones do,
# because the stuck ones are hidden under X.
#
# Try with and without this step. With the two rods for X, that makes four plans, and each takes
# O(n). We have no proof that these four are enough. A search of all moves finds nothing shorter for
# small n.
import sys
from typing import List


def position_after(n: int, k: str) -> List[int]:
    """The rod of each disk, the smallest first. Each bit of k says whether its disk has moved."""
    rods = []
    source, target, spare = 1, 3, 2
    for bit in k.zfill(n):
        if bit == "0":
            rods.append(source)
            # The smaller disks are on their way to the spare rod.
            target, spare = spare, target
        else:
            rods.append(target)
            # The smaller disks come from the spare rod.
            source, spare = spare, source
    return rods[::-1]


def gather(rods: List[int], target: int) -> int:
    """The fewest moves that gather these disks on `target`, as if no other disks were there."""
    bits = ["0"]
    for rod in reversed(rods):
        if rod == target:
            bits.append("0")
        else:
            bits.append("1")
            # The rods are 1, 2 and 3, and 1 + 2 + 3 = 6.
            # So `6 - rod - target` is the remaining rod.
            target = 6 - rod - target
    return int("".join(bits), 2)


def fewest_moves(before_lift: List[int]) -> int:
    n = len(before_lift)
    start = [3 if rod == 1 else rod for rod in before_lift]
    x = max((disk for disk in range(n) if before_lift[disk] == 1), default=0)
    free = [disk for disk in range(x) if before_lift[disk] != 3]
    is_legal = len(free) == x  # all x smaller disks are free
    if is_legal:
        return gather(start, 3)

    def gather_free(rods: List[int], target: int) -> int:
        moves = gather([rods[disk] for disk in free], target)
        for disk in free:
            rods[disk] = target
        return moves

    openings = [(0, start)]
    if 2 in start[x:]:
        rods = start.copy()
        moves = gather_free(rods, 3) + 1
        rods[start.index(2, x)] = 1
        openings.append((moves, rods))

    totals = []
    for opening_moves, opening in openings:
        for rod, other_rod in ((1, 2), (2, 1)):
            rods = opening.copy()
            moves = gather_free(rods, other_rod) + 1
            rods[x] = rod
            totals.append(opening_moves + moves + gather(rods, 3))
    return min(totals)


def main() -> None:
    words = sys.stdin.read().split()
    n, k = int(words[0]), words[1]
    print(format(fewest_moves(position_after(n, k)), "b"))


main()
