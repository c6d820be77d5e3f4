# Classic: Count
#
# The smaller disks travel twice and the largest once, so f(n) = 2 f(n-1) + 1 = 2^n - 1.
import sys

# Newer versions of Python refuse to print over 4,300 digits, unless we allow it.
if hasattr(sys, "set_int_max_str_digits"):
    sys.set_int_max_str_digits(0)

moves = 2 ** int(input()) - 1
print(f"需要移动 {moves} 次")
