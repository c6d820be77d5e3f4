# ZeroJudge b190: 97七區資訊學科5(改編)
# https://zerojudge.tw/ShowProblem?problemid=b190
#
# Put the disks on their goals one by one, from the largest down. To move a disk, first bring every
# smaller disk to the spare peg, again from the largest down. A disk that is already where it should
# be costs nothing.
import sys
from typing import List

NAMES = "abc"


def bring(disk: int, target: int, peg_of: List[int]) -> int:
    """Takes a disk to `target`, after clearing its way. Returns the number of moves."""
    source = peg_of[disk]
    if source == target:
        return 0
    moves = 1
    for smaller in range(disk - 1, 0, -1):
        # The pegs are 0, 1 and 2, and 0 + 1 + 2 = 3. So `3 - source - target` is the remaining peg.
        moves += bring(smaller, 3 - source - target, peg_of)
    sys.stdout.write(f"ring {disk} : {NAMES[source]} -> {NAMES[target]}\n")
    peg_of[disk] = target
    return moves


def main() -> None:
    text = sys.stdin.read().replace("\x1a", "")  # some judges end the input with Ctrl-Z
    for n in map(int, text.split()):
        peg_of = [0] * (n + 1)
        moves = 0
        for disk in range(n, 0, -1):
            moves += bring(disk, 1 if disk % 2 == 1 else 2, peg_of)
        print(f"共移動了 {moves} 步")


main()
