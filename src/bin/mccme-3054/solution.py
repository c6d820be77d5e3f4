# mccme 3054: Сортирующие башни
# https://informatics.msk.ru/mod/statements/view.php?chapterid=3054
#
# Put the disks on their goals one by one, from the largest down. To move a disk, first bring every
# smaller disk to the spare peg. A disk that is already where it should be costs nothing.
from typing import List


def bring(disk: int, target: int, peg_of: List[int]) -> None:
    source = peg_of[disk]
    if source == target:
        return
    for smaller in range(disk - 1, 0, -1):
        # The pegs are 1, 2 and 3, and 1 + 2 + 3 = 6. So `6 - source - target` is the remaining peg.
        bring(smaller, 6 - source - target, peg_of)
    print(disk, source, target)
    peg_of[disk] = target


def main() -> None:
    n = int(input())
    peg_of = [1] * (n + 1)
    for disk in range(n, 0, -1):
        bring(disk, 2 if disk % 2 == 1 else 3, peg_of)


main()
