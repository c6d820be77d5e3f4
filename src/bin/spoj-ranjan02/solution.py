# SPOJ RANJAN02: Tower Of Hanoi - Revisited
# https://www.spoj.com/problems/RANJAN02/
#
# The largest disk needs two hops, and for each hop the others must stand on the far peg. So they
# cross three times: f(n) = 3 f(n-1) + 2 = 3^n - 1.
import sys

numbers = map(int, sys.stdin.read().split())
for _ in range(next(numbers)):
    print(3 ** next(numbers) - 1)
