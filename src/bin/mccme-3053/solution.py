# mccme 3053: Несправедливые башни
# https://informatics.msk.ru/mod/statements/view.php?chapterid=3053
#
# Disk 1 is always on peg 1 or on peg 3, so no other disk can go straight between those two. They
# all go by way of peg 2, and the recursion has three calls. Only disk 1 jumps straight.


def cross(n: int, source: int, target: int) -> None:
    """Carries n disks from one outer peg to the other."""
    if n == 1:
        print(1, source, target)
        return
    cross(n - 1, source, target)
    print(n, source, 2)
    cross(n - 1, target, source)
    print(n, 2, target)
    cross(n - 1, source, target)


cross(int(input()), 1, 3)
