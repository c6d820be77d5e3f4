# Codeforces gym 105760 H: Lots of Towers of Hanoi
# https://codeforces.com/gym/105760/problem/H
#
# The statement calls the pegs towers. With b - 1 empty towers besides its target, a block of b
# disks moves in 2b - 1 moves: spread it out, move its largest disk, and collect it again. Park
# blocks of k - 1, k - 2, ..., 2 disks, each on a tower of its own. Then move the last disk to the
# end tower, and bring the blocks onto it in reverse order. That makes 2 (k - 1)^2 - 1 moves.
from typing import List


def carry(source: int, target: int, empty: List[int]) -> None:
    """Moves a block that has one disk more than there are empty towers."""
    spread = [f"{source} {tower}" for tower in empty]
    collect = [f"{tower} {target}" for tower in reversed(empty)]
    print("\n".join(spread + [f"{source} {target}"] + collect))


def main() -> None:
    k, start, goal = map(int, input().split())
    print(2 * (k - 1) ** 2 - 1)
    homes = [tower for tower in range(1, k + 1) if tower not in (start, goal)]
    for i in range(len(homes)):
        carry(start, homes[i], homes[i + 1 :] + [goal])
    carry(start, goal, [])
    for i in reversed(range(len(homes))):
        carry(homes[i], goal, homes[i + 1 :] + [start])


main()
