# Luogu P1242: 新汉诺塔
# https://www.luogu.com.cn/problem/P1242
#
# Put the disks on their goals one by one, from the largest down. To move a disk, first bring every
# smaller disk to the spare peg. There is one exception: for the largest misplaced disk, it can be
# shorter to go by way of the spare peg. The smaller disks then wait on its goal for the first hop,
# and cross over to its start for the second. So count both plans first. On a tie, it goes straight.
#
# To count, gather the smaller disks from the largest down. A misplaced disk d makes one move, and
# the tower of d - 1 disks follows in 2^(d-1) - 1 moves. Together that is
# 1 + (2^(d-1) - 1) = 2^(d-1) moves.
import sys
from typing import Iterator, List

NAMES = "ABC"


def read_position(n: int, numbers: Iterator[int]) -> List[int]:
    peg_of = [0] * (n + 1)
    for peg in range(3):
        for _ in range(next(numbers)):
            peg_of[next(numbers)] = peg
    return peg_of


def gather(peg_of: List[int], n: int, target: int) -> int:
    """The fewest moves that gather disks 1 to n on `target`."""
    if n == 0:
        return 0
    if peg_of[n] == target:
        return gather(peg_of, n - 1, target)
    # The pegs are 0, 1 and 2, and 0 + 1 + 2 = 3. So `3 - peg_of[n] - target` is the remaining peg.
    return gather(peg_of, n - 1, 3 - peg_of[n] - target) + (1 << (n - 1))


def bring(disk: int, target: int, peg_of: List[int], lines: List[str]) -> None:
    """Takes a disk straight to `target`, after clearing its way."""
    source = peg_of[disk]
    if source == target:
        return
    for smaller in range(disk - 1, 0, -1):
        bring(smaller, 3 - source - target, peg_of, lines)
    lines.append(f"move {disk} from {NAMES[source]} to {NAMES[target]}\n")
    peg_of[disk] = target


def main() -> None:
    numbers = map(int, sys.stdin.read().split())
    n = next(numbers)
    peg_of = read_position(n, numbers)
    goal = read_position(n, numbers)
    lines: List[str] = []

    while n > 0 and peg_of[n] == goal[n]:
        n -= 1
    if n > 0:
        source, target = peg_of[n], goal[n]
        spare = 3 - source - target
        straight = gather(peg_of, n - 1, spare) + 1 + gather(goal, n - 1, spare)
        crossing = (1 << (n - 1)) - 1
        detour = gather(peg_of, n - 1, target) + 1 + crossing + 1 + gather(goal, n - 1, source)
        if detour < straight:
            bring(n, spare, peg_of, lines)
    for disk in range(n, 0, -1):
        bring(disk, goal[disk], peg_of, lines)
    sys.stdout.write("".join(lines))
    print(len(lines))


main()
