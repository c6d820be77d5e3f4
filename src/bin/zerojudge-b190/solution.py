# ZeroJudge b190: 97七區資訊學科5(改編)
# https://zerojudge.tw/ShowProblem?problemid=b190
#
# Settle the disks from the largest down. To move a disk, first bring every smaller disk to the
# third peg, again from the largest down. A disk that is already where it should be costs nothing.
import sys
from typing import List

NAMES = "abc"


def bring(disk: int, target: int, peg_of: List[int], lines: List[str]) -> None:
    source = peg_of[disk]
    if source == target:
        return
    for smaller in range(disk - 1, 0, -1):
        bring(smaller, 3 - source - target, peg_of, lines)
    lines.append(f"ring {disk} : {NAMES[source]} -> {NAMES[target]}\n")
    peg_of[disk] = target


def main() -> None:
    for n in map(int, sys.stdin.read().split()):
        peg_of = [0] * (n + 1)
        lines: List[str] = []
        for disk in range(n, 0, -1):
            bring(disk, 1 if disk % 2 == 1 else 2, peg_of, lines)
        lines.append(f"共移動了 {len(lines)} 步\n")
        # As bytes, so that the text is UTF-8 on every system.
        sys.stdout.buffer.write("".join(lines).encode())


main()
