# AcWing 96: 奇怪的汉诺塔
# https://www.acwing.com/problem/content/98/
#
# This is the Frame-Stewart method. Park some small disks using all four pegs, carry the others on
# three pegs, and bring the small ones back. Try every number of parked disks.
fewest = [0]
for n in range(1, 13):
    fewest.append(min(2 * fewest[parked] + 2 ** (n - parked) - 1 for parked in range(n)))
    print(fewest[n])
