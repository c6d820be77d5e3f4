# Lanqiao ALGO-46: Hanoi问题
#
# Glue the disks together in blocks of m. Each block acts as one disk of the usual puzzle, so b
# blocks take 2^b - 1 moves. The last block may be smaller, so b is n / m rounded up.
n, m = map(int, input().split())
blocks = (n + m - 1) // m if m > 0 else 0
print(2**blocks - 1)
