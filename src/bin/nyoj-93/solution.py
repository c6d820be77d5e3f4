# NYOJ 93: 汉诺塔(三)
# http://acm.nyist.edu.cn/JudgeOnline/problem.php?pid=93
#
# Play the moves on three real stacks. The moves after an illegal one must still be read.
import sys
from typing import List, Tuple


def is_legal(n: int, moves: List[Tuple[int, int]]) -> bool:
    # Each pile stands on a floor that is wider than every disk. So a move from an empty peg
    # fails the same test as a disk that is too large.
    floor = n + 1
    piles = {1: list(range(floor, 0, -1)), 2: [floor], 3: [floor]}
    for source, target in moves:
        if piles[source][-1] >= piles[target][-1]:
            return False
        piles[target].append(piles[source].pop())
    return True


def main() -> None:
    numbers = map(int, sys.stdin.read().split())
    for _ in range(next(numbers)):
        n, q = next(numbers), next(numbers)
        moves = [(next(numbers), next(numbers)) for _ in range(q)]
        print("legal" if is_legal(n, moves) else "illegal")


main()
