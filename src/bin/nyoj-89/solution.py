# NYOJ 89: 汉诺塔(二)
# http://acm.nyist.edu.cn/JudgeOnline/problem.php?pid=89
#
# Go from the largest disk down. A disk d that is not on its goal costs 2^(d-1) moves, and the
# third peg becomes the goal of the smaller disks.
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
            goal = 6 - pegs[disk - 1] - goal
    print(moves)
