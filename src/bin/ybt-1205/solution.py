# ybt 1205: 汉诺塔问题
# http://ybt.ssoier.cn:8088/problem_show.php?pid=1205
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
    out.write(f"{source}->{n}->{target}\n")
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
    out.write(f"{source}->{n}->{target}\n")
    carry_fast(n - 1, spare, target, source, cache, out)


def main() -> None:
    out = sys.stdout
    words = (word for line in sys.stdin for word in line.split())
    disks = int(next(words))
    start = next(words)
    goal = next(words)
    spare = next(words)
    carry_fast(disks, start, goal, spare, {}, out)


main()
