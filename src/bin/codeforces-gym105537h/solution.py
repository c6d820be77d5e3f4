# Codeforces gym 105537 H: Hanoi Towers Reloaded
# https://codeforces.com/gym/105537/problem/H
#
# With moves between neighbours only, the shortest way from all on rod 1 to all on rod 3 passes
# through all 3^n positions. So no move skips a place on it, and they lie on one line. For two
# disks:
#
#   place        0  1  2  3  4  5  6  7  8
#   large disk   1  1  1  2  2  2  3  3  3
#   small disk   1  2  3  3  2  1  1  2  3
#
# A position's place is a number in base 3, in which the largest disk gives the highest digit. While
# a disk is on rod 2, the smaller disks travel backwards. So their digits are mirrored: digit d
# becomes 2 - d.
#
# The answer is the difference of two places. The larger number need not have the larger remainder,
# so compare the digits first. Equally long lists of digits compare like numbers.
import sys
from typing import List

MOD = 998244353


def place_on_line(rods: List[int]) -> List[int]:
    """The digits of a position's place, the highest first."""
    digits = []
    is_mirrored = False
    for rod in reversed(rods):
        digits.append(3 - rod if is_mirrored else rod - 1)
        if rod == 2:
            is_mirrored = not is_mirrored
    return digits


def value_mod(digits: List[int]) -> int:
    value = 0
    for digit in digits:
        value = (3 * value + digit) % MOD
    return value


def main() -> None:
    numbers = map(int, sys.stdin.read().split())
    for _ in range(next(numbers)):
        n = next(numbers)
        start = place_on_line([next(numbers) for _ in range(n)])
        goal = place_on_line([next(numbers) for _ in range(n)])
        low, high = sorted([start, goal])
        print((value_mod(high) - value_mod(low)) % MOD)


main()
