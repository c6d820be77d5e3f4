# ZeroJudge d734: 另类Hanoi
# https://zerojudge.tw/ShowProblem?problemid=d734
#
# Settle the disks from the largest down. To move a disk, first bring every smaller disk to the
# third peg, again from the largest down.
#
# Moving the largest misplaced disk twice can be shorter. A solution that is known to be accepted
# moves it only once, so this one does too.
import sys
from typing import List

NAMES = " abc"


def bring(disk: int, target: int, peg_of: List[int], lines: List[str]) -> None:
    source = peg_of[disk]
    if source == target:
        return
    third = 6 - source - target
    for smaller in range(disk - 1, 0, -1):
        bring(smaller, third, peg_of, lines)
    lines.append(f"ring {disk} : {NAMES[source]} -> {NAMES[target]}\n")
    peg_of[disk] = target


def main() -> None:
    n, *pegs = map(int, sys.stdin.read().split())
    peg_of, goal = [0] + pegs[:n], [0] + pegs[n:]
    lines: List[str] = []
    for disk in range(n, 0, -1):
        bring(disk, goal[disk], peg_of, lines)
    sys.stdout.write("".join(lines))
    print(len(lines))


main()
