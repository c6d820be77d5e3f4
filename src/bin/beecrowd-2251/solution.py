# beecrowd 2251: Towers of Hanoi
# https://judge.beecrowd.com/en/problems/view/2251
#
# The tower above the largest disk travels twice, so f(n) = 2 f(n-1) + 1 = 2^n - 1. Every case
# ends with an empty line, the last one too.
import sys

for test, n in enumerate(map(int, sys.stdin.read().split()), 1):
    if n == 0:
        break
    print(f"Teste {test}\n{2**n - 1}\n")
