# Timus 2029: Towers of Hanoi Strike Back
# https://acm.timus.ru/problem.aspx?space=1&num=2029
#
# Every move can be undone, so count the way back: gather the disks on A, from the largest down. If
# disk d is not on its goal, the smaller disks must first gather on the spare peg, so that peg is
# their goal. Then disk d makes one move, and the tower of d - 1 disks follows in 2^(d-1) - 1 moves.
# Together that is 1 + (2^(d-1) - 1) = 2^(d-1) moves.
#
# Every position can be reached, so the answer is never -1.
import sys

words = sys.stdin.read().split()
n, pegs = int(words[0]), words[1]
goal = 0  # the pegs A, B and C are 0, 1 and 2
moves = 0
for disk in range(n, 0, -1):
    peg = "ABC".index(pegs[disk - 1])
    if peg != goal:
        moves += 2 ** (disk - 1)
        # The pegs are 0, 1 and 2, and 0 + 1 + 2 = 3. So `3 - peg - goal` is the remaining peg.
        goal = 3 - peg - goal
print(moves)
