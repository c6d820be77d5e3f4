# HDU 1995: 汉诺塔V
# http://acm.hdu.edu.cn/showproblem.php?pid=1995
#
# Disk n moves once. For each move of a disk, the next smaller one must leave before it and follow
# after it. So disk k moves 2^(n-k) times.
import sys

numbers = map(int, sys.stdin.read().split())
for _ in range(next(numbers)):
    n, k = next(numbers), next(numbers)
    print(2 ** (n - k))
