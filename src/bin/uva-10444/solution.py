# UVa 10444: Multi-peg Towers of Hanoi
# https://onlinejudge.org/external/104/p10444.pdf
#
# This is the Frame-Stewart method. Park k disks using all p pegs, carry the others with one peg
# fewer, and bring the k disks back. So f(n, p) is the least of 2 f(k, p) + f(n-k, p-1) over all k.
import sys
from functools import lru_cache


# The cache makes sure that each f(n, p) is worked out only once.
@lru_cache(maxsize=None)
def fewest(n: int, pegs: int) -> int:
    if n == 0 or pegs == 3:
        return (1 << n) - 1
    return min(2 * fewest(k, pegs) + fewest(n - k, pegs - 1) for k in range(n))


def main() -> None:
    numbers = map(int, sys.stdin.read().split())
    for test, n in enumerate(numbers, 1):  # each round takes one whole case
        pegs = next(numbers)
        if pegs == 0:  # n = 0 alone does not end the input
            break
        print("Case {}: {}".format(test, fewest(n, pegs)))


main()
