# Baekjoon 9941: One Move from Towers of Hanoi
# https://www.acmicpc.net/problem/9941
#
# The lowest 1 bit of k names the disk, and the bits above it count that disk's earlier moves.
# Disks n, n - 2, ... go round A, C, B, and the others go round A, B, C. Here k comes before n.
import sys

numbers = map(int, sys.stdin.read().split())
for test, k in enumerate(numbers, 1):
    if k == 0:
        break
    n = next(numbers)
    disk = (k & -k).bit_length()  # k & -k is the lowest 1 bit of k
    hops = k >> disk
    circle = "ACB" if (n - disk) % 2 == 0 else "ABC"
    print(f"Case {test}: {disk} {circle[hops % 3]} {circle[(hops + 1) % 3]}")
