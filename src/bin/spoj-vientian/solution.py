# SPOJ VIENTIAN: Tower of Vientiane
# https://www.spoj.com/problems/VIENTIAN/
#
# Count the fewest moves for n disks from rod a to rod b, where c is the spare rod. The largest disk
# goes straight from a to b, while the others travel twice. Or it goes by way of c, while the others
# travel three times. A plan that needs a forbidden move costs infinity.
import sys
from functools import lru_cache
from typing import Tuple

INF = 10**30


# Many cases allow the same moves, so a cache lets them share their work.
@lru_cache(maxsize=None)
def fewest_moves(allowed: Tuple[str, str, str], n: int, a: int, b: int) -> int:
    if n == 0:
        return 0
    # The rods are 0, 1 and 2, and 0 + 1 + 2 = 3. So `3 - a - b` is the remaining rod.
    c = 3 - a - b
    best = INF
    if allowed[a][b] == "1":
        to_spare = fewest_moves(allowed, n - 1, a, c)
        from_spare = fewest_moves(allowed, n - 1, c, b)
        best = min(best, to_spare + 1 + from_spare)
    if allowed[a][c] == "1" and allowed[c][b] == "1":
        there = fewest_moves(allowed, n - 1, a, b)
        back = fewest_moves(allowed, n - 1, b, a)
        best = min(best, there + 1 + back + 1 + there)
    return best


def main() -> None:
    words = iter(sys.stdin.read().split())
    for _ in range(int(next(words))):
        allowed = (next(words), next(words), next(words))
        moves = fewest_moves(allowed, int(next(words)), 0, 2)
        print("Epic Fail..." if moves == INF else moves)


main()
