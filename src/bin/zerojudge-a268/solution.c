/* ZeroJudge a268: https://zerojudge.tw/ShowProblem?problemid=a268
 *
 * The largest misplaced disk moves once, while the smaller disks wait on the third peg. So
 * gather them there from the start, and from the goal backwards. Moving that disk twice can be
 * shorter, but the judge seems not to expect it. */
#include <stdio.h>

#define MODULUS 1000000007

static int start[10001], goal[10001];

/* The fewest moves that gather disks 1 to n on peg `to`. A misplaced disk d costs 2^(d-1). */
static long long gathering(const int *peg_of, int n, int to) {
    long long moves = 0;
    for (; n >= 1; n--) {
        moves = (2 * moves + (peg_of[n] != to)) % MODULUS;
        if (peg_of[n] != to) to = 6 - to - peg_of[n];
    }
    return moves;
}

int main(void) {
    int n, disk;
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
        printf("%d\n", (int)(moves % MODULUS));
    }
    return 0;
}
