# UOJ 167: 元旦老人与汉诺塔
# https://uoj.ac/problem/167
#
# There are 3^n positions, but only a few thousand are within 100 moves of the start. So keep a map
# from each position to the number of ways that reach it, and advance that map one move at a time.
# Add up the ways to the goal after 0, 1, ..., m moves.
import sys
from collections import defaultdict
from functools import lru_cache
from typing import DefaultDict, List

MOD = 998244353


# The same positions come again and again, so their moves are found only once.
@lru_cache(maxsize=None)
def neighbours(position: str) -> List[str]:
    """A position has the peg of each disk, the smallest first."""
    found = []
    for source in "123":
        disk = position.find(source)  # the top disk, or -1
        for target in "123":
            # No smaller disk may be on the target.
            if disk >= 0 and target != source and target not in position[:disk]:
                found.append(position[:disk] + target + position[disk + 1 :])
    return found


def count_ways(start: str, goal: str, most_moves: int) -> int:
    ways = {start: 1}
    total = ways.get(goal, 0)
    for _ in range(most_moves):
        next_ways: DefaultDict[str, int] = defaultdict(int)
        for position, count in ways.items():
            for after in neighbours(position):
                next_ways[after] = (next_ways[after] + count) % MOD
        ways = next_ways
        total += ways.get(goal, 0)
    return total % MOD


words = sys.stdin.read().split()
n, m = int(words[0]), int(words[1])
print(count_ways("".join(words[2 : 2 + n]), "".join(words[2 + n : 2 + 2 * n]), m))
