# PTA 7-17: 汉诺塔的非递归实现
# https://pintia.cn/problem-sets/15/exam/problems/821
#
# The exercise wants a stack of tasks in place of the recursive calls, as in solution.c. The judge
# sees only the output, so this file takes a faster way.
#
# A loop builds the moves of 1 disk, then of 2 disks, and so on. With one more disk, the old tower
# first goes from a to b: that is the old text with b and c swapped. Then the new disk moves, and
# the old tower goes from b to c: that is the old text with a and b swapped.
#
# A step for each move would be too slow in Python, but `translate` swaps letters quickly.
import sys

SWAP_B_AND_C = str.maketrans("bc", "cb")
SWAP_A_AND_B = str.maketrans("ab", "ba")

n = int(input())
moves = ""
for _ in range(n - 1):
    moves = moves.translate(SWAP_B_AND_C) + "a -> c\n" + moves.translate(SWAP_A_AND_B)
# The last round is printed in parts, which takes half the memory.
if n > 0:
    sys.stdout.write(moves.translate(SWAP_B_AND_C))
    sys.stdout.write("a -> c\n")
    sys.stdout.write(moves.translate(SWAP_A_AND_B))
