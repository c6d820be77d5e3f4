# HDU 2077: 汉诺塔IV
# http://acm.hdu.edu.cn/showproblem.php?pid=2077
#
# The n - 1 smaller disks go to the middle, the largest hops over them in two moves, and they go on
# to the right. Their two half ways make one crossing, which takes 3^(n-1) - 1 moves.
for _ in range(int(input())):
    n = int(input())
    print(3 ** (n - 1) + 1)
