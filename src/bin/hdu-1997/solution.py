# HDU 1997: 汉诺塔VII
# http://acm.hdu.edu.cn/showproblem.php?pid=1997
#
# Go from the largest disk down. If it is on the start peg, the smaller disks are on their way to
# the spare peg. If it is on the goal, they come from there. It is never on the spare peg itself.
import sys
from typing import Dict


def is_on_the_way(peg_of: Dict[int, str]) -> bool:
    source, target, spare = "A", "C", "B"
    for disk in range(len(peg_of), 0, -1):
        if peg_of[disk] == source:
            # The smaller disks are on their way to the spare peg.
            target, spare = spare, target
        elif peg_of[disk] == target:
            # The smaller disks come from the spare peg.
            source, spare = spare, source
        else:
            return False
    return True


def main() -> None:
    numbers = map(int, sys.stdin.read().split())
    for _ in range(next(numbers)):
        next(numbers)  # n is not needed, because the piles list every disk
        peg_of = {}
        for peg in "ABC":
            for _ in range(next(numbers)):
                peg_of[next(numbers)] = peg
        print("true" if is_on_the_way(peg_of) else "false")


main()
