# ZeroJudge e790: 倉庫整理
# https://zerojudge.tw/ShowProblem?problemid=e790
#
# Write k in binary. Disk 1 moves when k is odd, disk 2 when k ends in 10, disk 3 when k ends in
# 100, and so on. So the lowest 1 tells which disk moves, and the digits before it count that disk's
# earlier moves. For example, move 6 is 110 in binary. Its lowest 1 is the second digit from the
# right, so disk 2 moves. The digits before it form the number 1, so it has moved once before.
#
# Each disk visits the pegs in a fixed order. The disks n, n - 2, ... go 1 -> 3 -> 2 -> 1. The
# others go 1 -> 2 -> 3 -> 1.
n, k = map(int, input().split())
disk = (k & -k).bit_length()  # k & -k is the lowest 1 bit of k
earlier_moves = k >> disk
circle = "132" if (n - disk) % 2 == 0 else "123"
print(f"move {disk} from {circle[earlier_moves % 3]} to {circle[(earlier_moves + 1) % 3]}")
