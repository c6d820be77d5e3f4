# Luogu P1096: Hanoi 双塔问题
# https://www.luogu.com.cn/problem/P1096
#
# Equal disks travel together, so every move of the usual puzzle is made twice. The count is
# f(n) = 2 f(n-1) + 2 = 2 (2^n - 1), which has up to 61 digits.
n = int(input())
print(2 * (2**n - 1))
