# SPOJ RANJAN02: Tower Of Hanoi - Revisited
# https://www.spoj.com/problems/RANJAN02/
#
# The largest disk goes to the middle peg while the others are on the goal. Then it goes to the goal
# while they are on the start. So they cross three times: f(n) = 3 f(n-1) + 2 = 3^n - 1.
import sys

numbers = map(int, sys.stdin.read().split())
for _ in range(next(numbers)):
    print(3 ** next(numbers) - 1)
