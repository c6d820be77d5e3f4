# Baekjoon 31248: 3+1 하노이 탑
# https://www.acmicpc.net/problem/31248
#
# No disk may leave D, so the largest must arrive first, and D is no place to park. Carry the top n
# - 2 disks aside on the three usual pegs. The two largest then reach D in three moves. Repeat this
# from where the others now stand. So f(n) = (2^(n-2) - 1) + 3 + f(n-2).
from typing import List

moves: List[str] = []


def carry(n: int, source: str, target: str, spare: str) -> None:
    """The usual puzzle, on three pegs."""
    if n == 0:
        return
    carry(n - 1, source, spare, target)
    moves.append(f"{source} {target}")
    carry(n - 1, spare, target, source)


def finish(n: int, source: str, aside: str, spare: str) -> None:
    """Takes the tower of n disks from `source` to D. The pegs `aside` and `spare` are empty."""
    if n == 1:
        moves.append(f"{source} D")
    elif n >= 2:
        carry(n - 2, source, aside, spare)
        moves.extend([f"{source} {spare}", f"{source} D", f"{spare} D"])
        finish(n - 2, aside, source, spare)


finish(int(input()), "A", "C", "B")
print(len(moves))
print("\n".join(moves))
