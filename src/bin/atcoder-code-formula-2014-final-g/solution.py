# AtCoder code_formula_2014_final_g: ノイハの塔
# https://atcoder.jp/contests/code-formula-2014-final/tasks/code_formula_2014_final_g
#
# This is quicksort on stacks. Split a block of disks between the two other pegs: the larger half
# goes to one, and the smaller half to the other. Then sort the larger half onto peg 3, and the
# smaller half on top of it. Each disk takes part in about log2(n) splits, so 10000 disks take about
# 140,000 moves.
import sys
from typing import Dict, List

GOAL = 3

piles: Dict[int, List[int]] = {1: [], 2: [], 3: []}
moves: List[str] = []


def move_top(source: int, target: int) -> None:
    piles[target].append(piles[source].pop())
    moves.append(f"{source} {target}")


def quicksort(source: int, low: int, high: int) -> None:
    """Sorts the disks `low` to `high`, which lie on top of `source`, onto the goal."""
    if low == high:
        if source != GOAL:
            move_top(source, GOAL)
        return
    middle = (low + high) // 2
    for_large = 1 if source == GOAL else GOAL
    # The pegs are 1, 2 and 3, and 1 + 2 + 3 = 6. So `6 - source - for_large` is the remaining peg.
    for_small = 6 - source - for_large
    for _ in range(low, high + 1):
        move_top(source, for_large if piles[source][-1] > middle else for_small)
    quicksort(for_large, middle + 1, high)
    quicksort(for_small, low, middle)


def main() -> None:
    numbers = map(int, sys.stdin.read().split())
    n = next(numbers)
    piles[1] = [next(numbers) for _ in range(n)]
    quicksort(1, 1, n)
    print(len(moves))
    print("\n".join(moves))


main()
