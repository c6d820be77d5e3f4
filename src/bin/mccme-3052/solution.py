# mccme 3052: Циклические башни
# https://informatics.msk.ru/mod/statements/view.php?chapterid=3052
#
# To go one peg forward, the smaller disks wait on the third peg while the largest hops. To go two
# pegs forward, the largest hops twice. The smaller disks wait on the goal for the first hop, and
# on the start for the second.


def carry(n: int, source: int, target: int) -> None:
    if n == 0:
        return
    third = 6 - source - target
    if target == source % 3 + 1:
        carry(n - 1, source, third)
        print(n, source, target)
        carry(n - 1, third, target)
    else:
        carry(n - 1, source, target)
        print(n, source, third)
        carry(n - 1, target, source)
        print(n, third, target)
        carry(n - 1, source, target)


carry(int(input()), 1, 3)
