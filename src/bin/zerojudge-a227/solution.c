/* ZeroJudge a227: https://zerojudge.tw/ShowProblem?problemid=a227 */
#include <stdio.h>

/* Carries n disks: n - 1 to the spare peg, the largest to the target, and the n - 1 onto it. */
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
        if (disks < 0 || disks > 64) {
            fputs("error: expected the number of disks (0 to 64)\n", stderr);
            return 2;
        }
        if (test > 1) fputs("\n", stdout);
        carry(disks, "A", "C", "B");
    }
    return 0;
}
