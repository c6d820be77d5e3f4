# mccme 3052: Циклические башни
# https://informatics.msk.ru/mod/statements/view.php?chapterid=3052
#
# To go one peg forward, the smaller disks wait on the spare peg while the largest hops. To go two
# pegs forward, the largest hops twice. The smaller disks wait on the goal for the first hop, and on
# the start for the second.


def carry(n: int, source: int, target: int) -> None:
    if n == 0:
        return
    # The pegs are 1, 2 and 3, and 1 + 2 + 3 = 6. So `6 - source - target` is the remaining peg.
    spare = 6 - source - target
    if target == source % 3 + 1:  # the target is one peg forward
        carry(n - 1, source, spare)
        print(n, source, target)
        carry(n - 1, spare, target)
    else:  # the target is two pegs forward
        carry(n - 1, source, target)
        print(n, source, spare)
        carry(n - 1, target, source)
        print(n, spare, target)
        carry(n - 1, source, target)


carry(int(input()), 1, 3)
