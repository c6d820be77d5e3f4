# HDU 1207: 汉诺塔II
# http://acm.hdu.edu.cn/showproblem.php?pid=1207
#
# This is the Frame-Stewart method. Park some small disks using all four pegs, carry the others on
# three pegs, and bring the small ones back. The parked disks travel twice. The other m disks take
# 2^m - 1 moves. Try every number of parked disks, and keep the best.
import sys

fewest = [0]
for n in range(1, 65):
    fewest.append(min(2 * fewest[parked] + 2 ** (n - parked) - 1 for parked in range(n)))

text = sys.stdin.read().replace("\x1a", "")  # some judges end the input with Ctrl-Z
for n in map(int, text.split()):
    print(fewest[n])
