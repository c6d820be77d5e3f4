# Jutge P85288: Towers of Hanoi
# https://jutge.org/problems/P85288_en
#
# The largest disk can move only while all the others wait on the spare peg. Carrying those n - 1
# disks is the same puzzle, one disk smaller, so the function calls itself.


def carry(n: int, source: str, target: str, spare: str) -> None:
    """Carries the top n disks from peg `source` to peg `target`."""
    if n == 0:  # the base case: nothing to do
        return
    # The smaller disks get out of the way.
    carry(n - 1, source, spare, target)
    # The largest disk moves.
    print(f"{source} => {target}")
    # The smaller disks come back onto it.
    carry(n - 1, spare, target, source)


disks = int(input())
carry(disks, "A", "C", "B")  # the start, the goal and the spare peg
