# Luogu P4285: 汉诺塔
# https://www.luogu.com.cn/problem/P4285
#
# For a tower on each peg, keep where it ends and after how many moves. A tower of one disk makes
# the best move from its peg. With a larger disk beneath it, the tower leaves, that disk takes the
# free peg, and the tower moves again. If it lands on the disk, all is done. If it comes back to the
# start, the disk hops once more, and the tower repeats its first trip.
import sys
from typing import Dict, Tuple

# The peg where a tower ends, and its number of moves.
Trip = Tuple[str, int]


def with_one_more_disk(trips: Dict[str, Trip], start: str) -> Trip:
    first_end, first = trips[start]
    second_end, second = trips[first_end]
    if second_end == start:
        return first_end, first + 1 + second + 1 + first
    return second_end, first + 1 + second


def main() -> None:
    words = sys.stdin.read().split()
    n, ranking = int(words[0]), words[1:7]
    # The best move from each peg comes last here, so it is the one that stays.
    trips = {move[0]: (move[1], 1) for move in reversed(ranking)}
    for _ in range(n - 1):
        trips = {peg: with_one_more_disk(trips, peg) for peg in "ABC"}
    print(trips["A"][1])


main()
