# POJ 1920: Towers of Hanoi
# http://poj.org/problem?id=1920
#
# The largest disk stays, so its peg is the goal. Go from the largest disk down. A disk d that is
# not on its goal costs 2^(d-1) moves, and the third peg becomes the goal of the smaller disks.
import re
import sys

MOD = 1000000


def main() -> None:
    # One number at a time, because a list of all words would not fit the 16 MB of memory.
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
        # The costs are the bits of the answer, and the highest comes first.
        moves *= 2
        if peg_of[disk] != goal:
            moves += 1
            goal = 6 - peg_of[disk] - goal
        moves %= MOD
    print(peg_of[n])
    print(moves)


main()
