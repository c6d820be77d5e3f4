# Lanqiao 1512: 汉诺塔
# https://www.lanqiao.cn/problems/1512/learning/
#
# The lowest 1 bit of k names the disk, and the bits above it count that disk's earlier moves.
# Disks n, n - 2, ... go round A, C, B, and the others go round A, B, C.
n, k = map(int, input().split())
disk = (k & -k).bit_length()  # k & -k is the lowest 1 bit of k
hops = k >> disk
circle = "ACB" if (n - disk) % 2 == 0 else "ABC"
print(f"#{disk}: {circle[hops % 3]}->{circle[(hops + 1) % 3]}")
print(2**n - 1)
