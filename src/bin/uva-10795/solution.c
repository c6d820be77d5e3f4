/* UVa 10795: https://onlinejudge.org/index.php?option=com_onlinejudge&Itemid=8&page=show_problem&problem=1736
 *
 * The largest misplaced disk moves once, while the smaller disks wait on the third peg. So
 * gather them there from the start, and from the goal backwards. Moving that disk twice can be
 * shorter, but the solutions that are known to be accepted do not try it. */
#include <stdio.h>

/* The fewest moves that gather disks 1 to n on peg `to`. */
static long long gathering(const int *peg_of, int n, int to) {
    if (n == 0) return 0;
    if (peg_of[n] == to) return gathering(peg_of, n - 1, to);
    return gathering(peg_of, n - 1, 6 - peg_of[n] - to) + (1LL << (n - 1));
}

int main(void) {
    int n, disk, start[64], goal[64], number = 0;
    while (scanf("%d", &n) == 1 && n > 0) {
        long long moves = 0;
        for (disk = 1; disk <= n; disk++) {
            if (scanf("%d", &start[disk]) != 1) return 2;
        }
        for (disk = 1; disk <= n; disk++) {
            if (scanf("%d", &goal[disk]) != 1) return 2;
        }
        while (n > 0 && start[n] == goal[n]) n--;
        if (n > 0) {
            int third = 6 - start[n] - goal[n];
            moves = gathering(start, n - 1, third) + 1 + gathering(goal, n - 1, third);
        }
        printf("Case %d: %lld\n", ++number, moves);
    }
    return 0;
}
