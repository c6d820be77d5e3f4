# UVa 10254: The Priest Mathematician
# https://onlinejudge.org/external/102/10254.pdf
#
# This is the Frame-Stewart method for four pegs. Park some small disks using all four pegs, carry
# the others on three pegs, and bring the small ones back. With the best split, the counts are 1, 3,
# 5, 9, 13, 17, 25. Their differences are 1, 2, 2, 4, 4, 4, 8: the difference 2^k occurs k + 1
# times. Our solution to HDU 1207 explains why.
#
# So add these differences up in a table.
import sys

MAX_DISKS = 10000

fewest = [0]
k = 0
while len(fewest) <= MAX_DISKS:
    for _ in range(k + 1):
        fewest.append(fewest[-1] + 2**k)
    k += 1

for n in map(int, sys.stdin.read().split()):
    print(fewest[n])
