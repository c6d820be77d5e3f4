# Luogu P1573: 栈的操作
# https://www.luogu.com.cn/problem/P1573
#
# This is the Frame-Stewart method for four pegs. Park some small disks using all four pegs, carry
# the others on three pegs, and bring the small ones back. With the best split, the counts are 1, 3,
# 5, 9, 13, 17, 25. Their differences are 1, 2, 2, 4, 4, 4, 8: the difference 2^k occurs k + 1
# times.
#
# Why? One more disk joins either the carried disks or the parked ones. Carried on three pegs,
# further disks cost 1, 2, 4, 8, ... moves. The parked disks travel twice, so there they cost twice
# the differences: 2, 4, 4, 8, 8, 8, ... Always take the cheapest cost that is left in the two
# lists. That gives 1, 2, 2, 4, 4, 4, and so on.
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
