# Classic: Targets
#
# Carry n - 1 disks to the spare peg, move the largest, and carry the n - 1 onto it.
import io
import sys
from typing import Dict, TextIO, Tuple

Cache = Dict[Tuple[str, str], str]


def carry(n: int, source: str, target: str, spare: str, out: TextIO) -> None:
    """Carries the top n disks from peg `source` to peg `target`."""
    if n == 0:
        return
    carry(n - 1, source, spare, target, out)
    out.write(f"{n}——>{target}\n")
    carry(n - 1, spare, target, source, out)


def carry_fast(n: int, source: str, target: str, spare: str, cache: Cache, out: TextIO) -> None:
    """The same, but faster. Towers of 12 disks come again and again, so each text is made once."""
    if n <= 12:
        if (source, target) not in cache:
            moves = io.StringIO()
            carry(n, source, target, spare, moves)
            cache[source, target] = moves.getvalue()
        out.write(cache[source, target])
        return
    carry_fast(n - 1, source, spare, target, cache, out)
    out.write(f"{n}——>{target}\n")
    carry_fast(n - 1, spare, target, source, cache, out)


def main() -> None:
    # The text must be UTF-8 on every system.
    sys.stdin = io.TextIOWrapper(sys.stdin.buffer, encoding="utf-8")
    sys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding="utf-8")
    out = sys.stdout
    words = (word for line in sys.stdin for word in line.split())
    disks = int(next(words))
    carry_fast(disks, "A", "C", "B", {}, out)


main()
