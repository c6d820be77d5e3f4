# Classic: Numbered steps
#
# The largest disk can move only while all the others wait on the spare peg. Carrying those n - 1
# disks is the same puzzle, one disk smaller, so the function calls itself.

step = 0  # counts the moves so far


def carry(n: int, source: str, target: str, spare: str) -> None:
    """Carries the top n disks from peg `source` to peg `target`."""
    global step
    if n == 0:  # the base case: nothing to do
        return
    # The smaller disks get out of the way.
    carry(n - 1, source, spare, target)
    # The largest disk moves.
    step += 1
    print(f"{step}: {source}---->{target}")
    # The smaller disks come back onto it.
    carry(n - 1, spare, target, source)


disks = int(input())
carry(disks, "a", "c", "b")  # the start, the goal and the spare peg
