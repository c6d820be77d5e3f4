# NYOJ 89: 汉诺塔(二)
# http://acm.nyist.edu.cn/JudgeOnline/problem.php?pid=89
#
# Gather the disks on peg 3, from the largest down. If disk d is not on its goal, the smaller disks
# must first gather on the spare peg, so that peg is their goal. Then disk d makes one move, and the
# tower of d - 1 disks follows in 2^(d-1) - 1 moves. Together that is 1 + (2^(d-1) - 1) = 2^(d-1)
# moves.
import sys

numbers = map(int, sys.stdin.read().split())
for _ in range(next(numbers)):
    n = next(numbers)
    pegs = [next(numbers) for _ in range(n)]
    goal = 3
    moves = 0
    for disk in range(n, 0, -1):
        if pegs[disk - 1] != goal:
            moves += 2 ** (disk - 1)
            # The pegs are 1, 2 and 3, and 1 + 2 + 3 = 6.
            # So `6 - pegs[disk - 1] - goal` is the remaining peg.
            goal = 6 - pegs[disk - 1] - goal
    print(moves)
