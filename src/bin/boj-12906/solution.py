# Baekjoon 12906: 새로운 하노이 탑
# https://www.acmicpc.net/problem/12906
#
# A position is three piles of letters, and the goal is one known position. A breadth-first search
# (BFS) finds the shortest way. Every move can be undone, so this one searches from the start and
# from the goal at once. That visits far fewer positions.
import sys
from typing import Iterator, Tuple

# The letters on each peg, from the bottom up.
Position = Tuple[str, ...]


def neighbours(position: Position) -> Iterator[Position]:
    for source, pile in enumerate(position):
        for target in range(3):
            if pile and target != source:
                after = list(position)
                after[source] = pile[:-1]
                after[target] += pile[-1]
                yield tuple(after)


def fewest_moves(start: Position) -> int:
    letters = "".join(start)
    goal = tuple(letter * letters.count(letter) for letter in "ABC")
    frontier, other_frontier = {start}, {goal}
    seen, other_seen = {start}, {goal}
    moves = 0
    while frontier.isdisjoint(other_frontier):
        frontier = {after for position in frontier for after in neighbours(position)} - seen
        seen |= frontier
        moves += 1
        # The two searches take turns.
        frontier, other_frontier = other_frontier, frontier
        seen, other_seen = other_seen, seen
    return moves


def main() -> None:
    words = iter(sys.stdin.read().split())
    piles = []
    for _ in range(3):
        height = int(next(words))
        piles.append(next(words) if height > 0 else "")  # no word follows a 0
    print(fewest_moves(tuple(piles)))


main()
