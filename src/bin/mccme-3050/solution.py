# mccme 3050: Ханойские башни
# https://informatics.msk.ru/mod/statements/view.php?chapterid=3050
#
# Carry n - 1 disks to the spare peg, move the largest, and carry the n - 1 onto it.
import sys
from typing import TextIO


def carry(n: int, source: str, target: str, spare: str, out: TextIO) -> None:
    """Carries the top n disks from peg `source` to peg `target`."""
    if n == 0:
        return
    carry(n - 1, source, spare, target, out)
    out.write(f"{n} {source} {target}\n")
    carry(n - 1, spare, target, source, out)


def main() -> None:
    out = sys.stdout
    words = (word for line in sys.stdin for word in line.split())
    disks = int(next(words))
    carry(disks, "1", "3", "2", out)


main()
