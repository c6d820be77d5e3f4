# HDU 2077: 汉诺塔IV
# http://acm.hdu.edu.cn/showproblem.php?pid=2077
#
# The n - 1 smaller disks go to the middle peg. The largest disk moves onto them, and then to the
# right. Then they follow it. Their two trips together cost as much as one trip from left to right.
#
# In such a trip, the bottom disk makes two moves, and the disks above it cross three times. So
# f(k) = 3 f(k-1) + 2 = 3^k - 1. The answer is f(n-1) + 2.
import sys

numbers = map(int, sys.stdin.read().split())
for _ in range(next(numbers)):
    n = next(numbers)
    print(3 ** (n - 1) + 1)
