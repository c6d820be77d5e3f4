# Classic: Numbered steps
#
# Carry n - 1 disks to the spare peg, move the largest, and carry the n - 1 onto it.
import itertools
import sys
from typing import Iterator, TextIO


def carry(n: int, source: str, target: str, spare: str, steps: Iterator[int], out: TextIO) -> None:
    """Carries the top n disks from peg `source` to peg `target`."""
    if n == 0:
        return
    carry(n - 1, source, spare, target, steps, out)
    step = next(steps)
    out.write(f"{step}: {source}---->{target}\n")
    carry(n - 1, spare, target, source, steps, out)


def main() -> None:
    out = sys.stdout
    words = (word for line in sys.stdin for word in line.split())
    disks = int(next(words))
    steps = itertools.count(1)
    carry(disks, "a", "c", "b", steps, out)


main()
