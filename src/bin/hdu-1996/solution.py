# HDU 1996: 汉诺塔VI
# http://acm.hdu.edu.cn/showproblem.php?pid=1996
#
# Each disk chooses one of three pegs, and the order on a peg is then fixed. That makes 3^n
# positions.
import sys

numbers = map(int, sys.stdin.read().split())
for _ in range(next(numbers)):
    print(3 ** next(numbers))
