# Aizu 0503: Cup
# https://judge.u-aizu.ac.jp/onlinejudge/description.jsp?id=0503
#
# Cup 1 acts as the largest disk. With moves between neighbours only, the shortest way from all on A
# to all on C passes through all 3^n positions. So no move skips a place on it, and they lie on one
# line. For two cups:
#
#   place   0  1  2  3  4  5  6  7  8
#   cup 1   A  A  A  B  B  B  C  C  C
#   cup 2   A  B  C  C  B  A  A  B  C
#
# A position's place is a number in base 3. Cup 1 gives the highest digit: 0 on A, 1 on B, 2 on C.
# While a cup is on B, the later cups travel backwards. So their digits are mirrored: digit d
# becomes 2 - d. The answer is the distance to the nearer end of the line.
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
    for n in numbers:  # each round takes one whole case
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
