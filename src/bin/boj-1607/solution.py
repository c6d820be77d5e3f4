# Baekjoon 1607: 원숭이 타워
# https://www.acmicpc.net/problem/1607
#
# The Frame-Stewart counts for four pegs are 1, 3, 5, 9, 13, 17, 25. Their differences are 1, 2, 2,
# 4, 4, 4, 8: the difference 2^k occurs k + 1 times. Adding equal differences at once takes
# O(sqrt n).
MOD = 9901

n = int(input())
moves, k = 0, 0
while n > 0:
    times = min(n, k + 1)
    moves += times * 2**k
    n -= times
    k += 1
print(moves % MOD)
