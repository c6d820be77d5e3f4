# Baekjoon 15500: 이상한 하노이 탑
# https://www.acmicpc.net/problem/15500
#
# This is selection sort. The largest disk that is not yet on peg 3 lies on peg 1 or peg 2. Move the
# disks above it to the other of those two pegs, and then move it to peg 3. That takes at most 7626
# moves.
import sys

numbers = map(int, sys.stdin.read().split())
n = next(numbers)
disks = [next(numbers) for _ in range(n)]
piles = {1: disks, 2: []}
moves = []
for largest in range(n, 0, -1):
    source, other = (1, 2) if largest in piles[1] else (2, 1)
    while piles[source][-1] != largest:
        piles[other].append(piles[source].pop())
        moves.append(f"{source} {other}")
    piles[source].pop()
    moves.append(f"{source} 3")
print(len(moves))
print("\n".join(moves))
