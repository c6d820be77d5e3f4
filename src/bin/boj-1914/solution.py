# Baekjoon 1914: 하노이 탑
# https://www.acmicpc.net/problem/1914
#
# The count is f(n) = 2 f(n-1) + 1 = 2^n - 1, which needs up to 100 bits. The moves are listed only
# for n up to 20: carry n - 1 disks to the spare peg, move the largest, and carry them onto it.
from functools import lru_cache


# The same small towers come again and again, so each text is made only once.
@lru_cache(maxsize=None)
def carry(n: int, source: int, target: int, spare: int) -> str:
    if n == 0:
        return ""
    before = carry(n - 1, source, spare, target)
    after = carry(n - 1, spare, target, source)
    return f"{before}{source} {target}\n{after}"


def main() -> None:
    n = int(input())
    print(2**n - 1)
    if n <= 20:
        print(carry(n, 1, 3, 2), end="")


main()
