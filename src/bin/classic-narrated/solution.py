# Classic: Narrated
#
# Carry n - 1 disks to the spare peg, move the largest, and carry the n - 1 onto it.
import io
import itertools
import sys
from typing import Iterator, TextIO


def carry(n: int, source: str, target: str, spare: str, steps: Iterator[int], out: TextIO) -> None:
    """Carries the top n disks from peg `source` to peg `target`."""
    if n == 0:
        return
    carry(n - 1, source, spare, target, steps, out)
    step = next(steps)
    out.write(f"第{step}次移动 Move {n}: Move from {source} to {target} !\n")
    carry(n - 1, spare, target, source, steps, out)


def main() -> None:
    # The text must be UTF-8 on every system.
    sys.stdin = io.TextIOWrapper(sys.stdin.buffer, encoding="utf-8")
    sys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding="utf-8")
    out = sys.stdout
    words = (word for line in sys.stdin for word in line.split())
    disks = int(next(words))
    steps = itertools.count(1)
    carry(disks, "A", "C", "B", steps, out)


main()
