# UVa 10254: The Priest Mathematician
# https://onlinejudge.org/external/102/10254.pdf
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
# So add these differences up in a table.
import sys

MAX_DISKS = 10000

fewest = [0]
k = 0
while len(fewest) <= MAX_DISKS:
    for _ in range(k + 1):
        fewest.append(fewest[-1] + 2**k)
    k += 1

text = sys.stdin.read().replace("\x1a", "")  # some judges end the input with Ctrl-Z
for n in map(int, text.split()):
    print(fewest[n])
