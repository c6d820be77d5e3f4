# HDU 1996: 汉诺塔VI
# http://acm.hdu.edu.cn/showproblem.php?pid=1996
#
# Each disk chooses one of three pegs, and the order on a peg is then fixed. That makes 3^n
# positions.
for _ in range(int(input())):
    print(3 ** int(input()))
