# ZeroJudge a227: 三龍杯 -> 河內之塔
# https://zerojudge.tw/ShowProblem?problemid=a227
#
# The largest disk can move only while all the others wait on the spare peg. Carrying those n - 1
# disks is the same puzzle, one disk smaller, so the function calls itself.
import sys


def carry(n: int, source: str, target: str, spare: str) -> None:
    """Carries the top n disks from peg `source` to peg `target`."""
    if n == 0:  # the base case: nothing to do
        return
    # The smaller disks get out of the way.
    carry(n - 1, source, spare, target)
    # The largest disk moves.
    print(f"Move ring {n} from {source} to {target}")
    # The smaller disks come back onto it.
    carry(n - 1, spare, target, source)


# Some judges end the input with Ctrl-Z, which is \x1a.
words = sys.stdin.read().replace("\x1a", "").split()
for test, word in enumerate(words, 1):
    disks = int(word)
    if test > 1:  # between two cases
        print()
    carry(disks, "A", "C", "B")  # the start, the goal and the spare peg
