# Kattis endoftheworld: The End of the World
# https://open.kattis.com/problems/endoftheworld
#
# Gather the disks on B, from the largest down. A disk d that is not on its goal costs 2^(d-1)
# moves, and the third peg becomes the goal of the smaller disks.
import sys

for pegs in sys.stdin.read().split():
    if pegs == "X":
        break
    goal = 1  # the pegs A, B and C are 0, 1 and 2
    moves = 0
    for disk in range(len(pegs), 0, -1):
        peg = "ABC".index(pegs[disk - 1])
        if peg != goal:
            moves += 2 ** (disk - 1)
            goal = 3 - peg - goal
    print(moves)
