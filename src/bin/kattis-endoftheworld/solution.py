# Kattis endoftheworld: The End of the World
# https://open.kattis.com/problems/endoftheworld
#
# Gather the disks on B, from the largest down. If disk d is not on its goal, the smaller disks must
# first gather on the spare peg, so that peg is their goal. Then disk d makes one move, and the
# tower of d - 1 disks follows in 2^(d-1) - 1 moves. Together that is 1 + (2^(d-1) - 1) = 2^(d-1)
# moves.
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
            # The pegs are 0, 1 and 2, and 0 + 1 + 2 = 3. So `3 - peg - goal` is the remaining peg.
            goal = 3 - peg - goal
    print(moves)
