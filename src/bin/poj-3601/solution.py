# POJ 3601: Tower of Hanoi
# http://poj.org/problem?id=3601
#
# Moving a group of equal disks reverses it. Add the groups from the smallest up, and keep two
# counts: one where the bottom group may end reversed, and one where every group keeps its order.
# To keep its order, the bottom group moves twice. The smaller disks then cross twice in any order,
# and once in order.
import sys
from typing import List


def fewest_moves(groups: List[int]) -> int:
    # With nothing above it, the last disk of the top group can go straight to the goal.
    any_order, in_order = groups[0], 2 * groups[0] - 1
    for group in groups[1:]:
        if group == 1:  # a single disk cannot be out of order
            in_order = 2 * any_order + 1
        else:
            in_order = 2 * any_order + 2 * group + in_order
        any_order = 2 * any_order + group
    return in_order


def main() -> None:
    text = sys.stdin.read().replace("\x1a", "")  # some judges end the input with Ctrl-Z
    numbers = map(int, text.split())
    for n in numbers:  # each round takes one whole case
        modulus = next(numbers)
        groups = [next(numbers) for _ in range(n)]
        print(fewest_moves(groups) % modulus)


main()
