# Eolymp 2170: Repair in Hanoi
# https://basecamp.eolymp.com/en/problems/2170
#
# The largest disk goes to the middle peg while the others are on the goal. Then it goes to the goal
# while they are on the start. So the recursion has three calls.


def cross(n: int, source: int, target: int) -> None:
    """Carries n disks from one outer peg to the other."""
    if n == 0:
        return
    cross(n - 1, source, target)
    print(n, source, 2)
    cross(n - 1, target, source)
    print(n, 2, target)
    cross(n - 1, source, target)


cross(int(input()), 1, 3)
