# Timus 1054: Tower of Hanoi
# https://acm.timus.ru/problem.aspx?space=1&num=1054
#
# Go from the largest disk down. If disk d is on the start peg, the smaller disks are on their way
# to the spare peg. If it is on the goal, they have made 2^(d-1) - 1 moves to the spare peg, and
# disk d has made one. That is 2^(d-1) moves, and they now come from the spare peg. If it is on the
# spare peg, the position never occurs.
import sys

numbers = map(int, sys.stdin.read().split())
n = next(numbers)
pegs = [next(numbers) for _ in range(n)]
source, target, spare = 1, 2, 3
made = 0
for disk in range(n, 0, -1):
    if pegs[disk - 1] == source:
        # The smaller disks are on their way to the spare peg.
        target, spare = spare, target
    elif pegs[disk - 1] == target:
        made += 2 ** (disk - 1)
        # The smaller disks come from the spare peg.
        source, spare = spare, source
    else:
        made = -1
        break
print(made)
