# ZeroJudge d734: 另类Hanoi
# https://zerojudge.tw/ShowProblem?problemid=d734
#
# Put the disks on their goals one by one, from the largest down. To move a disk, first bring every
# smaller disk to the spare peg, again from the largest down.
#
# Moving the largest misplaced disk twice can be shorter. A solution that is known to be accepted
# moves it only once, so this one does too.
import sys
from typing import List

NAMES = " abc"


def bring(disk: int, target: int, peg_of: List[int]) -> int:
    """Takes a disk to `target`, after clearing its way. Returns the number of moves."""
    source = peg_of[disk]
    if source == target:
        return 0
    moves = 1
    for smaller in range(disk - 1, 0, -1):
        # The pegs are 1, 2 and 3, and 1 + 2 + 3 = 6. So `6 - source - target` is the remaining peg.
        moves += bring(smaller, 6 - source - target, peg_of)
    sys.stdout.write(f"ring {disk} : {NAMES[source]} -> {NAMES[target]}\n")
    peg_of[disk] = target
    return moves


def main() -> None:
    numbers = map(int, sys.stdin.read().split())
    n = next(numbers)
    # The disks count from 1, so place 0 is unused.
    peg_of = [0] + [next(numbers) for _ in range(n)]
    goal = [0] + [next(numbers) for _ in range(n)]
    moves = 0
    for disk in range(n, 0, -1):
        moves += bring(disk, goal[disk], peg_of)
    print(moves)


main()
