# AtCoder joi2006yo_d: JOI 2006 qualifier, problem 4
# https://atcoder.jp/contests/joi2006yo/tasks/joi2006yo_d
#
# All 3^n positions lie on one line, from all on A to all on C. A position's place on it is a
# number in base 3, in which cup 1 gives the highest digit. While a cup is on B, the later cups
# travel backwards, so their digits are mirrored. The answer is the distance to the nearer end.
import sys

numbers = map(int, sys.stdin.read().split())
n, most = next(numbers), next(numbers)
tray_of = [0] * n
for tray in range(3):
    for _ in range(next(numbers)):
        tray_of[next(numbers) - 1] = tray

place = 0
is_mirrored = False
for tray in tray_of:
    place = 3 * place + (2 - tray if is_mirrored else tray)
    if tray == 1:
        is_mirrored = not is_mirrored
moves = min(place, 3**n - 1 - place)
print(moves if moves <= most else -1)
