# freeCodeCamp: Implement the Tower of Hanoi Algorithm
# https://www.freecodecamp.org/learn/python-v9/lab-tower-of-hanoi/implement-the-tower-of-hanoi-algorithm
#
# Keep the rods as three lists, with the top disk last. Carry n - 1 disks to the spare rod, move the
# largest, and carry the n - 1 onto it. Note the position after each move.
from typing import List


def hanoi_solver(n: int) -> str:
    first = list(range(n, 0, -1))
    second: List[int] = []
    third: List[int] = []
    lines = []

    def note_position() -> None:
        lines.append(f"{first} {second} {third}")

    def carry(disks: int, source: List[int], target: List[int], spare: List[int]) -> None:
        if disks == 0:
            return
        carry(disks - 1, source, spare, target)
        target.append(source.pop())
        note_position()
        carry(disks - 1, spare, target, source)

    note_position()
    carry(n, first, third, second)
    return "\n".join(lines)
