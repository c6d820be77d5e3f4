# HackerRank gena: Gena Playing Hanoi
# https://www.hackerrank.com/challenges/gena/problem
#
# A position takes two bits for each disk, so there are at most 4^10 positions. A breadth-first
# search (BFS) finds the shortest way from the start to position 0, where every disk is on rod 1.
# Searching from both ends at once visits far fewer positions.
import sys
from typing import Iterator


def neighbours(position: int, n: int) -> Iterator[int]:
    # An empty rod acts as a disk that is larger than all others.
    top = [n] * 4
    for disk in reversed(range(n)):
        top[(position >> (2 * disk)) & 3] = disk
    for source, disk in enumerate(top):
        for target in range(4):
            if disk < top[target]:
                yield position + ((target - source) << (2 * disk))


def fewest_moves(start: int, n: int) -> int:
    frontier, other_frontier = {start}, {0}
    seen, other_seen = {start}, {0}
    moves = 0
    while frontier.isdisjoint(other_frontier):
        # Always grow the smaller side.
        if len(frontier) > len(other_frontier):
            frontier, other_frontier = other_frontier, frontier
            seen, other_seen = other_seen, seen
        frontier = {after for position in frontier for after in neighbours(position, n)} - seen
        seen |= frontier
        moves += 1
    return moves


def main() -> None:
    numbers = map(int, sys.stdin.read().split())
    n = next(numbers)
    rods = [next(numbers) for _ in range(n)]
    start = sum((rod - 1) << (2 * disk) for disk, rod in enumerate(rods))
    print(fewest_moves(start, n))


main()
