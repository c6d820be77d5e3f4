# GeeksforGeeks: Tower Of Hanoi
# https://www.geeksforgeeks.org/problems/tower-of-hanoi-1587115621/1
#
# The smaller disks go to the spare rod, the largest moves, and they come back onto it. So the
# count is f(n) = f(n-1) + 1 + f(n-1), and f(0) = 0.


class Solution:
    # `from` is a keyword in Python, so the site writes `fromm`.
    def towerOfHanoi(self, n: int, fromm: int, to: int, aux: int) -> int:
        if n == 0:
            return 0
        # Both trips of the smaller disks are equally long, so one call is enough.
        return 2 * self.towerOfHanoi(n - 1, fromm, aux, to) + 1
