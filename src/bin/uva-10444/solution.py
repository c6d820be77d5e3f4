# UVa 10444: Multi-peg Towers of Hanoi
# https://onlinejudge.org/external/104/p10444.pdf
#
# This is the Frame-Stewart method. Park k disks using all p pegs, carry the others with one peg
# fewer, and bring the k disks back. So f(n, p) is the least of 2 f(k, p) + f(n-k, p-1) over all k.
import sys

MAX_DISKS = 200
MAX_PEGS = 20


def main() -> None:
    fewest = {3: [2**n - 1 for n in range(MAX_DISKS + 1)]}
    for pegs in range(4, MAX_PEGS + 1):
        row, fewer_pegs = [0], fewest[pegs - 1]
        for n in range(1, MAX_DISKS + 1):
            row.append(min(2 * row[k] + fewer_pegs[n - k] for k in range(n)))
        fewest[pegs] = row

    numbers = map(int, sys.stdin.read().split())
    for test, n in enumerate(numbers, 1):
        pegs = next(numbers)
        if pegs == 0:  # n = 0 alone does not end the input
            break
        print("Case {}: {}".format(test, fewest[pegs][n]))


main()
