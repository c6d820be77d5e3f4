# Luogu B4579: 新汉诺塔
# https://www.luogu.com.cn/problem/B4579
#
# Count two jobs together: taking a tower one peg forward, and two pegs forward. A to C is two.
#   one(n) = two(n-1) + 1 + two(n-1)
#   two(n) = two(n-1) + 1 + one(n-1) + 1 + two(n-1)
one, two = 0, 0
for _ in range(int(input())):
    one, two = 2 * two + 1, 2 * two + one + 2
print(two)
