# HDU 2511: 汉诺塔 X
# http://acm.hdu.edu.cn/showproblem.php?pid=2511
#
# The lowest 1 bit of k names the disk, and the bits above it count that disk's earlier moves.
# Disks n, n - 2, ... go round 1, 3, 2, and the others go round 1, 2, 3.
import sys
numbers = map(int, sys.stdin.read().split())
for _ in range(next(numbers)):
    n, k = next(numbers), next(numbers)
    disk = (k & -k).bit_length()  # k & -k is the lowest 1 bit of k
    hops = k >> disk
    circle = "132" if (n - disk) % 2 == 0 else "123"
    print(disk, circle[hops % 3], circle[(hops + 1) % 3])
