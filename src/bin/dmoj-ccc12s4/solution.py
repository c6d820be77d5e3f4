# DMOJ ccc12s4: A Coin Game
# https://dmoj.ca/problem/ccc12s4
#
# A position is the place of each coin, so there are at most 7^7 = 823,543. Every move can be
# undone. So one breadth-first search (BFS) from the goal finds the distance of every position.
#
# Visiting them one by one is too slow in Python. So a set of positions is one big integer, in which
# bit p is 1 if position p is in the set. One shift then makes the same move in all positions at
# once. If you are new to BFS, read the C++ file first: it has the usual queue.
import sys
from functools import lru_cache
from typing import List

# Coins and places count from 0. A position is a number in base n, whose digit c is the place of
# coin c. So moving coin c one place to the right adds n^c.


def position_of(row: List[int]) -> int:
    """The number of the position that has the coin row[p] on each place p."""
    n = len(row)
    return sum(place * int(n**coin) for place, coin in enumerate(row))


def positions_with(n: int, coin: int, place: int) -> int:
    """The set of the positions that have this coin on this place.

    When we count in base n, digit c keeps its value for a run of n^c numbers. So the set has one
    run of 1 bits in every n runs. For example, with n = 2, coin 1 is on place 0 in the positions 0
    and 1, and that set is 0011 in binary.
    """
    run = n**coin
    pattern = "0" * run * (n - 1 - place) + "1" * run + "0" * run * place
    return int(pattern * n ** (n - 1 - coin), 2)


def right_movers(n: int) -> List[int]:
    """For each coin, the set of the positions in which it may move to the right."""
    movers = []
    blocked = [0] * n  # for each place, the positions that have a smaller coin there
    for coin in range(n):
        at = [positions_with(n, coin, place) for place in range(n)]
        can_move = 0
        for place in range(n - 1):
            can_move |= at[place] & ~blocked[place] & ~blocked[place + 1]
        movers.append(can_move)
        blocked = [blocked[place] | at[place] for place in range(n)]
    return movers


@lru_cache(maxsize=None)
def layers(n: int) -> List[int]:
    """The sets of the positions that are 0, 1, 2, ... moves away from the goal."""
    movers = right_movers(n)
    goal = position_of(list(range(n)))
    frontier = seen = 1 << goal  # a set of one position
    found = []
    while frontier:
        found.append(frontier)
        reached = 0
        for coin, can_move in enumerate(movers):
            reached |= (frontier & can_move) << n**coin  # to the right
            reached |= (frontier >> n**coin) & can_move  # to the left
        frontier = reached & ~seen
        seen |= frontier
    return found


def main() -> None:
    numbers = map(int, sys.stdin.read().split())
    for n in numbers:  # each round takes one whole case
        if n == 0:
            break
        row = [next(numbers) - 1 for _ in range(n)]
        start = 1 << position_of(row)  # a set of one position
        for moves, layer in enumerate(layers(n)):
            if layer & start:
                print(moves)
                break
        else:
            print("IMPOSSIBLE")


main()
