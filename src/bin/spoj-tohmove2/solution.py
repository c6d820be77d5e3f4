# SPOJ TOHMOVE2: The a-th Hanoi move
# https://www.spoj.com/problems/TOHMOVE2/
#
# The lowest 1 bit of k names the disk, and the bits above it count that disk's earlier moves.
# Disks n, n - 2, ... go round A, C, B, and the others go round A, B, C.
import sys

numbers = map(int, sys.stdin.read().split())
for _ in range(next(numbers)):
    n, k = next(numbers), next(numbers)
    disk = (k & -k).bit_length()  # k & -k is the lowest 1 bit of k
    hops = k >> disk
    circle = "ACB" if (n - disk) % 2 == 0 else "ABC"
    print(f"{disk} : {circle[hops % 3]} => {circle[(hops + 1) % 3]}")
