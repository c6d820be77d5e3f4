# Baekjoon 9941: One Move from Towers of Hanoi
# https://www.acmicpc.net/problem/9941
#
# Write k in binary. Disk 1 moves when k is odd, disk 2 when k ends in 10, disk 3 when k ends in
# 100, and so on. So the lowest 1 tells which disk moves, and the digits before it count that disk's
# earlier moves. For example, move 6 is 110 in binary. Its lowest 1 is the second digit from the
# right, so disk 2 moves. The digits before it form the number 1, so it has moved once before.
#
# Each disk visits the pegs in a fixed order. The disks n, n - 2, ... go A -> C -> B -> A. The
# others go A -> B -> C -> A.
#
# In the input, k comes before n.
import sys

numbers = map(int, sys.stdin.read().split())
for test, k in enumerate(numbers, 1):  # each round takes one whole case
    if k == 0:
        break
    n = next(numbers)
    disk = (k & -k).bit_length()  # k & -k is the lowest 1 bit of k
    earlier_moves = k >> disk
    circle = "ACB" if (n - disk) % 2 == 0 else "ABC"
    print(f"Case {test}: {disk} {circle[earlier_moves % 3]} {circle[(earlier_moves + 1) % 3]}")
