# Baekjoon 8563: Dwubarwne wieże Hanoi
# https://www.acmicpc.net/problem/8563
#
# Put the disks on their goals one by one, from the largest down. If disk d must move, the tower
# above it first goes to the spare peg in 2^(d-1) - 1 moves. With its own move, that is 2^(d-1). A
# disk that is already on its goal costs nothing. The disks follow the pattern "moves, stays, moves"
# again and again. So the answer is the first n digits of 101101101..., read as a binary number.
n = int(input())
bits = ("101" * n)[:n]
print(int(bits, 2) if n > 0 else 0)
