# Aizu 0503: Cup
# https://judge.u-aizu.ac.jp/onlinejudge/description.jsp?id=0503
#
# All 3^n positions lie on one line, from all on A to all on C. A position's place on it is a
# number in base 3, in which cup 1 gives the highest digit. While a cup is on B, the later cups
# travel backwards, so their digits are mirrored. The answer is the distance to the nearer end.
import sys
from typing import List


def place_on_line(tray_of: List[int]) -> int:
    place = 0
    is_mirrored = False
    for tray in tray_of:
        place = 3 * place + (2 - tray if is_mirrored else tray)
        if tray == 1:
            is_mirrored = not is_mirrored
    return place


def main() -> None:
    numbers = map(int, sys.stdin.read().split())
    for n in numbers:
        if n == 0:
            break
        most = next(numbers)
        tray_of = [0] * n
        for tray in range(3):
            for _ in range(next(numbers)):
                tray_of[next(numbers) - 1] = tray
        place = place_on_line(tray_of)
        moves = min(place, 3**n - 1 - place)
        print(moves if moves <= most else -1)


main()
