# Nowcoder NC201839: 牛牛的汉诺塔
# https://ac.nowcoder.com/acm/problem/201839
#
# Follow the usual recursion, but count its moves in place of printing them. The same calls come
# again and again: only 18 of each size are different. So a cache makes it fast.
from functools import lru_cache
from itertools import permutations


@lru_cache(maxsize=None)
def count(move: str, n: int, source: str, target: str, spare: str) -> int:
    """How often `move`, such as "A->B", occurs while n disks go from `source` to `target`."""
    if n == 0:
        return 0
    before = count(move, n - 1, source, spare, target)
    after = count(move, n - 1, spare, target, source)
    return before + (move == f"{source}->{target}") + after


def main() -> None:
    n = int(input())
    for source, target in permutations("ABC", 2):
        move = f"{source}->{target}"
        print(f"{move}:{count(move, n, 'A', 'C', 'B')}")
    print(f"SUM:{2**n - 1}")


main()
