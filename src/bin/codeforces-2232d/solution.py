# Codeforces 2232D: Magical Tiered Cake
# https://codeforces.com/contest/2232/problem/D
#
# Layer n needs exactly a_n layers above it, so first carry the other n - 1 - a_n smaller layers to
# the spare peg. Then move layer n. If no layer stayed behind, carry them onto it. Otherwise carry
# them back, and then carry all n - 1 layers onto it.
import sys
from functools import lru_cache
from typing import List


def moves_for(above: List[int]) -> str:
    # The same trips are needed again and again, so each text is made only once.
    @lru_cache(maxsize=None)
    def carry(n: int, source: int, target: int, spare: int) -> str:
        if n == 0:
            return ""
        aside = n - 1 - above[n - 1]
        text = carry(aside, source, spare, target) + f"{n} {source} {target}\n"
        if above[n - 1] == 0:
            return text + carry(aside, spare, target, source)
        return text + carry(aside, spare, source, target) + carry(n - 1, source, target, spare)

    return carry(len(above), 1, 3, 2)


def main() -> None:
    numbers = map(int, sys.stdin.read().split())
    for _ in range(next(numbers)):
        n = next(numbers)
        above = [next(numbers) for _ in range(n)]
        # Layer i + 1 has only i smaller layers.
        if any(above[i] > i for i in range(n)):
            print("NO")
        else:
            moves = moves_for(above)
            print("YES")
            print(moves.count("\n"))
            print(moves, end="")


main()
