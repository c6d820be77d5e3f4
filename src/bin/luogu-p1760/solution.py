# Luogu P1760: 通天之汉诺塔
# https://www.luogu.com.cn/problem/P1760
#
# The count is f(n) = 2 f(n-1) + 1 = 2^n - 1. It has up to 4,516 digits.
import sys

# Newer versions of Python refuse to print over 4,300 digits, unless we allow it.
if hasattr(sys, "set_int_max_str_digits"):
    sys.set_int_max_str_digits(0)

print(2 ** int(input()) - 1)
