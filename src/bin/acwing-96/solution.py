# AcWing 96: 奇怪的汉诺塔
# https://www.acwing.com/problem/content/98/
#
# This is the Frame-Stewart method. Park some small disks using all four pegs, carry the others on
# three pegs, and bring the small ones back. The parked disks travel twice. The other m disks take
# 2^m - 1 moves. Try every number of parked disks, and keep the best.
fewest = [0]
for n in range(1, 13):
    fewest.append(min(2 * fewest[parked] + 2 ** (n - parked) - 1 for parked in range(n)))
    print(fewest[n])
