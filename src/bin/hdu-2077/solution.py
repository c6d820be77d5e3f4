# HDU 2077: 汉诺塔IV
# http://acm.hdu.edu.cn/showproblem.php?pid=2077
#
# The n - 1 smaller disks go to the middle, the largest hops over them in two moves, and they go on
# to the right. Their two half ways make one whole crossing. Each further disk in a crossing makes
# two hops, and the disks above it cross three times. So a crossing of n - 1 disks takes 3^(n-1) - 1
# moves, and the answer is 2 more.
import sys
numbers = map(int, sys.stdin.read().split())
for _ in range(next(numbers)):
    n = next(numbers)
    print(3 ** (n - 1) + 1)
