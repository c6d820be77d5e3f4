# POJ 1920: Towers of Hanoi
# http://poj.org/problem?id=1920
#
# The largest disk stays, so its peg is the goal. Go from the largest disk down. If disk d is not on
# its goal, the smaller disks must first gather on the spare peg, so that peg is their goal. Then
# disk d makes one move, and the tower of d - 1 disks follows in 2^(d-1) - 1 moves. Together that is
# 1 + (2^(d-1) - 1) = 2^(d-1) moves.
import re
import sys

MOD = 1000000


def main() -> None:
    # The usual way to read is `numbers = map(int, sys.stdin.read().split())`. But that list of all
    # words would not fit this problem's 16 MB. So take one run of digits at a time.
    numbers = (int(word.group()) for word in re.finditer(r"\d+", sys.stdin.read()))
    n = next(numbers)
    heights = [next(numbers) for _ in range(3)]
    peg_of = [0] * (n + 1)
    for peg, height in enumerate(heights, 1):
        for _ in range(height):
            peg_of[next(numbers)] = peg

    goal = peg_of[n]
    moves = 0
    for disk in range(n, 0, -1):
        # Each cost is another power of two, so each disk gives one binary digit of the answer.
        moves *= 2
        if peg_of[disk] != goal:
            moves += 1
            # The pegs are 1, 2 and 3, and 1 + 2 + 3 = 6.
            # So `6 - peg_of[disk] - goal` is the remaining peg.
            goal = 6 - peg_of[disk] - goal
        moves %= MOD
    print(peg_of[n])
    print(moves)


main()
