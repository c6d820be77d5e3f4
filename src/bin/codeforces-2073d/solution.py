# Codeforces 2073D: Tower of Hanoi
# https://codeforces.com/contest/2073/problem/D
#
# Submit this as PyPy. With CPython, it can be too slow for the largest tests.
#
# For one question, go from disk r down to disk l with a target rod, which is rod 1 at first. A disk
# that is not on the target moves once, and the s smaller disks of the range then follow it in
# 2^s - 1 moves. Together that is 2^s moves. So each disk gives one bit of the answer: 1 if it is
# not on the target. In that case, the spare rod becomes the target of the smaller disks.
#
# So a range of disks acts like a function: it takes a target, and gives a number of moves and the
# next target. There are three rods, so store all three results. Two neighbouring ranges can be
# joined into one, so a segment tree handles each change and each question in O(log n).
import sys
from typing import List

MOD = 998244353


class SegmentTree:
    """Node i has the children 2i and 2i + 1. Disk d is the leaf n + d - 1. Rods are 0, 1 and 2."""

    def __init__(self, rods: List[int]) -> None:
        self.n = len(rods)
        self.power = [2] * (2 * self.n)  # 2^(number of disks in the node)
        # A node's results for a target are at 3 * node + target.
        self.moves = [0] * (6 * self.n)
        self.next_target = [0] * (6 * self.n)
        for i, rod in enumerate(rods):
            self.set_leaf(self.n + i, rod)
        for node in range(self.n - 1, 0, -1):
            self.combine_children(node)

    def set_leaf(self, node: int, rod: int) -> None:
        for target in range(3):
            self.moves[3 * node + target] = int(rod != target)
            # The rods are 0, 1 and 2, and 0 + 1 + 2 = 3.
            # So `3 - rod - target` is the remaining rod.
            self.next_target[3 * node + target] = target if rod == target else 3 - rod - target

    def combine_children(self, node: int) -> None:
        """The larger disks come first, and give the higher bits."""
        power, moves, next_target = self.power, self.moves, self.next_target
        smaller, larger = 2 * node, 2 * node + 1
        power[node] = power[smaller] * power[larger] % MOD
        for target in range(3):
            first = 3 * larger + target
            second = 3 * smaller + next_target[first]
            moves[3 * node + target] = (moves[first] * power[smaller] + moves[second]) % MOD
            next_target[3 * node + target] = next_target[second]

    def update(self, disk: int, rod: int) -> None:
        node = self.n + disk - 1
        self.set_leaf(node, rod)
        while node > 1:
            node //= 2
            self.combine_children(node)

    def query(self, first: int, last: int) -> int:
        smaller, larger = [], []
        low, high = self.n + first - 1, self.n + last
        while low < high:
            if low % 2 == 1:
                smaller.append(low)
                low += 1
            if high % 2 == 1:
                high -= 1
                larger.append(high)
            low //= 2
            high //= 2
        moves, target = 0, 0
        for node in larger + smaller[::-1]:
            moves = (moves * self.power[node] + self.moves[3 * node + target]) % MOD
            target = self.next_target[3 * node + target]
        return moves


def main() -> None:
    words = iter(sys.stdin.read().split())
    n, q = int(next(words)), int(next(words))
    tree = SegmentTree([int(next(words)) - 1 for _ in range(n)])
    answers = []
    for _ in range(q):
        kind, x, y = next(words), int(next(words)), int(next(words))
        if kind == "c":
            tree.update(x, y - 1)
        else:
            answers.append(tree.query(x, y))
    print("\n".join(map(str, answers)))


main()
