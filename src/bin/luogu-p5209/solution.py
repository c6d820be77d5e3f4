# Luogu P5209: [ZJOI2017] 汉诺塔
# https://www.luogu.com.cn/problem/P5209
#
# Look at one group of k equal disks. For it, all smaller disks act as one tower. A plain transfer
# of the group takes k moves and 2 trips of that tower, and reverses the group's order. Any other
# order needs extra moves and extra trips.
#
# A breadth-first search (BFS) makes a table of the fewest extra moves, for each order and each
# number of extra trips. A trip costs no move here, so it goes to the front of the queue. That is
# called a 0-1 BFS.
#
# Dynamic programming (DP) goes from the largest size down. Its state m is the number of transfers
# that the current size makes. Each trip of the tower is a transfer for the next size, so that size
# makes 2m transfers, and one more for each extra trip. An extra trip costs as much as a plain
# transfer of all smaller sizes.
#
# Two facts were found by search, and not by reasoning. First, the table for 5 transfers equals that
# for 3, so from there on the tables alternate. Second, allowing more than 6 extra trips changed no
# answer that we tried. So m needs only four states: 1, 2, odd from 3, and even from 4.
import sys
from collections import deque
from functools import lru_cache
from typing import Dict, List, Tuple

MOST_EXTRA_TRIPS = 6
INF = 10**18

# The fewest extra moves, by the order and the extra trips. An order is a text such as "2143".
Table = Dict[Tuple[str, int], int]


def one_transfer(k: int) -> Table:
    """Searches over the k disks and the smaller tower. Its trips are counted, but are free."""
    table = {}
    seen = set()
    queue = deque([(["1234"[:k], "", ""], 0, 0, 0)])
    while queue:
        piles, tower, trips, moves = queue.popleft()
        state = (tuple(piles), tower, trips)
        if trips > 2 + MOST_EXTRA_TRIPS or state in seen:
            continue
        seen.add(state)
        if len(piles[2]) == k and tower == 2:
            table[piles[2], trips - 2] = moves - k
        for peg in ((tower + 1) % 3, (tower + 2) % 3):
            queue.appendleft((piles, peg, trips + 1, moves))
            if piles[peg]:
                # A disk can move only between the two pegs that the tower does not cover.
                after = piles.copy()
                # The pegs are 0, 1 and 2, and 0 + 1 + 2 = 3.
                # So `3 - tower - peg` is the remaining peg.
                to = 3 - tower - peg
                after[to] += piles[peg][-1]
                after[peg] = piles[peg][:-1]
                queue.append((after, tower, trips, moves + 1))
    return table


@lru_cache(maxsize=None)
def transfers(k: int, m: int) -> Table:
    """The table for m transfers in a row."""
    if m == 1:
        return one_transfer(k)
    table: Table = {}
    for (order, trips), moves in transfers(k, m - 1).items():
        for (shuffle, more_trips), more_moves in transfers(k, 1).items():
            if trips + more_trips <= MOST_EXTRA_TRIPS:
                key = ("".join(order[int(label) - 1] for label in shuffle), trips + more_trips)
                table[key] = min(table.get(key, INF), moves + more_moves)
    return table


@lru_cache(maxsize=None)
def steps(order: str, smaller: int) -> List[Tuple[int, int, int]]:
    """The DP's steps for one size: its transfers, those of the next size, and the extra cost."""
    k = len(order)
    best: Dict[Tuple[int, int], int] = {}
    for m in (1, 2, 3, 4):
        for trips in range(MOST_EXTRA_TRIPS + 1):
            next_m = 2 * m + trips
            if next_m > 4:
                next_m = 3 if next_m % 2 == 1 else 4
            moves = transfers(k, m).get((order, trips), INF)
            cost = moves + trips * k * (2**smaller - 1)
            best[m, next_m] = min(best.get((m, next_m), INF), cost)
    return [(m, next_m, cost) for (m, next_m), cost in best.items() if cost < INF]


def main() -> None:
    words = iter(sys.stdin.read().split())
    for _ in range(int(next(words))):
        n, k = int(next(words)), int(next(words))
        # dp[m] is the least extra cost so far, if the current size makes m transfers.
        dp = [INF, 0, INF, INF, INF]
        for smaller in range(n - 1, -1, -1):
            order = "".join([next(words) for _ in range(k)])
            next_dp = [INF] * 5
            for m, next_m, cost in steps(order, smaller):
                if dp[m] + cost < next_dp[next_m]:
                    next_dp[next_m] = dp[m] + cost
            dp = next_dp
        print(k * (2**n - 1) + min(dp))


main()
