# Jutge P93796: Towers of Hanoi
# https://jutge.org/problems/P93796_en
#
# Run the usual recursion on three real stacks. Show the start, and the new position after each
# move.
from typing import Dict, List

piles: Dict[str, List[int]] = {"A": [], "B": [], "C": []}


def show() -> None:
    for peg in "ABC":
        print(f"{peg}:", *piles[peg])


def carry(n: int, source: str, target: str, spare: str) -> None:
    if n == 0:
        return
    carry(n - 1, source, spare, target)
    piles[target].append(piles[source].pop())
    print("-" * 20)
    show()
    carry(n - 1, spare, target, source)


def main() -> None:
    n = int(input())
    piles["A"].extend(range(n, 0, -1))
    show()
    carry(n, "A", "C", "B")


main()
