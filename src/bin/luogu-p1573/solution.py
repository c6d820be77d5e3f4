# Luogu P1573: 栈的操作
# https://www.luogu.com.cn/problem/P1573
#
# This is the Frame-Stewart method for four pegs. Park some small disks using all four pegs, carry
# the others on three pegs, and bring the small ones back. With the best split, the counts are 1, 3,
# 5, 9, 13, 17, 25. Their differences are 1, 2, 2, 4, 4, 4, 8: the difference 2^k occurs k + 1
# times. Our solution to HDU 1207 explains why.
#
# Adding equal differences at once takes O(sqrt n).
MOD = 10**6 + 7

n = int(input())
moves, difference, k = 0, 1, 0
while n > 0:
    times = min(n, k + 1)
    moves = (moves + times * difference) % MOD
    difference = 2 * difference % MOD
    n -= times
    k += 1
print(moves)
