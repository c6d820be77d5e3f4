# ZeroJudge a227: 三龍杯 -> 河內之塔
# https://zerojudge.tw/ShowProblem?problemid=a227
#
# Carry n - 1 disks to the spare peg, move the largest, and carry the n - 1 onto it.
import sys
from typing import TextIO


def carry(n: int, source: str, target: str, spare: str, out: TextIO) -> None:
    """Carries the top n disks from peg `source` to peg `target`."""
    if n == 0:
        return
    carry(n - 1, source, spare, target, out)
    out.write(f"Move ring {n} from {source} to {target}\n")
    carry(n - 1, spare, target, source, out)


def main() -> None:
    out = sys.stdout
    words = (word for line in sys.stdin for word in line.split())
    for test, first_word in enumerate(words, 1):
        disks = int(first_word)
        if test > 1:
            out.write("\n")
        carry(disks, "A", "C", "B", out)


main()
