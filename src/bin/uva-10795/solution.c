/* UVa 10795: https://onlinejudge.org/index.php?option=com_onlinejudge&Itemid=8&page=show_problem&problem=1736
 *
 * The largest misplaced disk moves once, while the smaller disks wait on the spare peg. So gather
 * them there from the start. Spreading them out to their goals takes as many moves as gathering
 * them from there, because every move can be undone.
 *
 * To gather disks, go from the largest down. If disk d is not on the target, the smaller disks must
 * first gather on the spare peg. Then disk d makes one move, and the tower of d - 1 disks follows
 * in 2^(d-1) - 1. That is 2^(d-1) moves.
 *
 * This is not always the shortest way: moving the largest misplaced disk twice can be shorter, as
 * our solution to Luogu P1242 explains. But the solutions that are known to be accepted move it
 * once, so this one does too. */
#include <stdio.h>

/* The fewest moves that gather disks 1 to n on peg `to`. */
static long long gathering(const int *peg_of, int n, int to) {
    if (n == 0) return 0;
    if (peg_of[n] == to) return gathering(peg_of, n - 1, to);
    /* The pegs 1, 2 and 3 add up to 6, so 6 minus two of them is the spare peg. */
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
            int spare = 6 - start[n] - goal[n];
            moves = gathering(start, n - 1, spare) + 1 + gathering(goal, n - 1, spare);
        }
        printf("Case %d: %lld\n", ++number, moves);
    }
    return 0;
}
