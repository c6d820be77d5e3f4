# HDU 2064: 汉诺塔III
# http://acm.hdu.edu.cn/showproblem.php?pid=2064
#
# The largest disk goes to the middle peg while the others are on the goal. Then it goes to the goal
# while they are on the start. So they cross three times: f(n) = 3 f(n-1) + 2 = 3^n - 1.
import sys

text = sys.stdin.read().replace("\x1a", "")  # some judges end the input with Ctrl-Z
for n in map(int, text.split()):
    print(3**n - 1)
