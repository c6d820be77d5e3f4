# NYOJ 88: 汉诺塔(一)
# http://acm.nyist.edu.cn/JudgeOnline/problem.php?pid=88
#
# The count is 2^n - 1. With three arguments, `pow` finds the remainder of a power in O(log n).
import sys

MOD = 1000000

numbers = map(int, sys.stdin.read().split())
for _ in range(next(numbers)):
    n = next(numbers)
    print((pow(2, n, MOD) - 1) % MOD)
