/* ZeroJudge a227
 * https://zerojudge.tw/ShowProblem?problemid=a227
 *
 * Carry n - 1 disks to the spare peg, move the largest, and carry the n - 1 onto it. */
#include <stdio.h>

/* Carries the top n disks from peg `from` to peg `to`. */
static void carry(int n, const char *from, const char *to, const char *spare) {
    if (n == 0) return;
    carry(n - 1, from, spare, to);
    printf("Move ring %d from %s to %s\n", n, from, to);
    carry(n - 1, spare, to, from);
}

int main(void) {
    int disks, test;
    setvbuf(stdout, NULL, _IOFBF, 1 << 16);
    for (test = 1; scanf("%d", &disks) == 1; test++) {
        if (test > 1) {
            printf("\n");
        }
        carry(disks, "A", "C", "B");
    }
    return 0;
}
