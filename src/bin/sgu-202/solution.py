# SGU 202: The Towers of Hanoi Revisited
# https://codeforces.com/problemsets/acmsguru/problem/99999/202
#
# This is the Frame-Stewart method. Park k small disks on a spare peg, using all m pegs. Carry the
# others without that peg, and bring the k disks back. Dynamic programming (DP) finds the best k for
# each n and m:
#   f(n, m) = the least of 2 f(k, m) + f(n-k, m-1)
# Playing the moves on real stacks tells what each disk lands on.
from typing import Dict, List


def best_splits(n: int, m: int) -> Dict[int, List[int]]:
    """How many disks to park, by the number of pegs and then by the number of disks."""
    fewest = [2**disks - 1 for disks in range(n + 1)]
    splits = {3: [disks - 1 for disks in range(n + 1)]}
    for pegs in range(4, m + 1):
        fewer_pegs, fewest = fewest, [0, 1]
        splits[pegs] = [0, 0]
        for disks in range(2, n + 1):
            moves, parked = min((2 * fewest[k] + fewer_pegs[disks - k], k) for k in range(1, disks))
            fewest.append(moves)
            splits[pegs].append(parked)
    return splits


def main() -> None:
    n, m = map(int, input().split())
    splits = best_splits(n, m)
    piles: List[List[int]] = [[] for _ in range(m + 1)]
    piles[1].extend(range(n, 0, -1))
    lines = []

    def move_top(source: int, target: int) -> None:
        disk = piles[source].pop()
        atop = f" atop {piles[target][-1]}" if piles[target] else ""
        lines.append(f"move {disk} from {source} to {target}{atop}")
        piles[target].append(disk)

    def carry(disks: int, source: int, target: int, spares: List[int]) -> None:
        if disks == 1:
            move_top(source, target)
            return
        parked = splits[len(spares) + 2][disks]
        park, others = spares[0], spares[1:]
        carry(parked, source, park, others + [target])
        carry(disks - parked, source, target, others)
        carry(parked, park, target, others + [source])

    carry(n, 1, m, list(range(2, m)))
    print(len(lines))
    print("\n".join(lines))


main()
