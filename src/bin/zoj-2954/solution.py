# ZOJ 2954: Hanoi Tower
# https://zoj.pintia.cn/problem-sets/91827364500/problems/91827366453
#
# Play the moves on three real stacks, until one is illegal or the tower is on peg 3. The later
# moves must still be read.
import sys
from typing import List, Tuple


def verdict(n: int, moves: List[Tuple[int, int]]) -> int:
    # Each pile stands on a floor that is wider than every disk. So a move from an empty peg
    # fails the same test as a disk that is too large.
    floor = n + 1
    piles = {1: list(range(floor, 0, -1)), 2: [floor], 3: [floor]}
    for step, (source, target) in enumerate(moves, 1):
        if piles[source][-1] >= piles[target][-1]:
            return -step
        piles[target].append(piles[source].pop())
        if len(piles[3]) == n + 1:
            return step
    return 0


def main() -> None:
    numbers = map(int, sys.stdin.read().split())
    for _ in range(next(numbers)):
        n, q = next(numbers), next(numbers)
        moves = [(next(numbers), next(numbers)) for _ in range(q)]
        print(verdict(n, moves))


main()
