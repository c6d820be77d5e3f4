# HDU 2064: 汉诺塔III
# http://acm.hdu.edu.cn/showproblem.php?pid=2064
#
# The largest disk needs two hops, and for each hop the others must stand on the far peg. So they
# cross three times: f(n) = 3 f(n-1) + 2 = 3^n - 1.
import sys

for n in map(int, sys.stdin.read().split()):
    print(3**n - 1)
