# Codeforces gym 102297 G: Towers of Hanoi Grid
# https://codeforces.com/gym/102297/problem/G
#
# Every disk makes 2 (n - 1) moves, whichever way it takes. The largest disk must arrive first, so
# the d - 1 others wait on the grid, and its path must stay free. A path along the edge leaves
# (n - 1)^2 pegs for them.
import sys

numbers = map(int, sys.stdin.read().split())
for test in range(1, next(numbers) + 1):
    d, n = next(numbers), next(numbers)
    if d - 1 <= (n - 1) ** 2:
        print(f"Grid #{test}: {d * 2 * (n - 1)}\n")
    else:
        print(f"Grid #{test}: impossible\n")
