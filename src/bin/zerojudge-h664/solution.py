# ZeroJudge h664: 河內塔
# https://zerojudge.tw/ShowProblem?problemid=h664
#
# Disk 1 makes every odd move. Remove those moves, and the same puzzle is left without that disk. So
# the lowest 1 bit of k tells which disk moves, whatever n is.
import sys

numbers = map(int, sys.stdin.read().split())
for _ in range(next(numbers)):
    n, k = next(numbers), next(numbers)
    print((k & -k).bit_length())  # k & -k is the lowest 1 bit of k
