# Codeforces 392B: Tower of Hanoi
# https://codeforces.com/problemset/problem/392/B
#
# dp[n][a][b] is the least cost of carrying n disks from rod a to rod b. Let c be the spare rod. The
# largest disk goes straight from a to b, while the others travel twice. Or it goes by way of c,
# while the others travel three times. Take the cheaper plan.
import sys
from itertools import permutations

numbers = map(int, sys.stdin.read().split())
price = [[next(numbers) for _ in range(3)] for _ in range(3)]
n = next(numbers)
dp = [[[0] * 3 for _ in range(3)] for _ in range(n + 1)]
for i in range(1, n + 1):
    smaller = dp[i - 1]
    for a, b, c in permutations(range(3)):
        straight = smaller[a][c] + price[a][b] + smaller[c][b]
        detour = 2 * smaller[a][b] + smaller[b][a] + price[a][c] + price[c][b]
        dp[i][a][b] = min(straight, detour)
print(dp[n][0][2])
