# Classic: The recursion
#
# The largest disk can move only while all the others wait on the spare peg. Carrying those n - 1
# disks is the same puzzle, one disk smaller, so the function calls itself.


def carry(n: int, source: str, target: str, spare: str) -> None:
    """Carries the top n disks from peg `source` to peg `target`."""
    if n == 0:  # the base case: nothing to do
        return
    carry(n - 1, source, spare, target)  # the smaller disks get out of the way
    print(f"{n} {source}->{target}")  # the largest disk moves
    carry(n - 1, spare, target, source)  # the smaller disks come back onto it


carry(int(input()), "A", "B", "C")  # the start, the goal and the spare peg
