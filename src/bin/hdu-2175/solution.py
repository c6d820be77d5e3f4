# HDU 2175: 汉诺塔IX
# http://acm.hdu.edu.cn/showproblem.php?pid=2175
#
# Disk 1 makes every odd move. Remove those moves, and the same puzzle is left without that disk. So
# the lowest 1 bit of k tells which disk moves, and `k & -k` is that bit alone.
import sys

numbers = map(int, sys.stdin.read().split())
for n in numbers:  # each round takes one whole case
    if n == 0:
        break
    k = next(numbers)
    print((k & -k).bit_length())
