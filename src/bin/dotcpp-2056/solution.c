/* dotcpp 2056: https://dotcpp.com/oj/contest6464_problem4.html */
#include <stdio.h>

/* Carries n disks: n - 1 to the spare peg, the largest to the target, and the n - 1 onto it. */
static void carry(int n, const char *from, const char *to, const char *spare) {
    if (n == 0) return;
    carry(n - 1, from, spare, to);
    printf("Move %d from %s to %s\n", n, from, to);
    carry(n - 1, spare, to, from);
}

int main(void) {
    int disks;
    setvbuf(stdout, NULL, _IOFBF, 1 << 16);
    if (scanf("%d", &disks) != 1 || disks < 0 || disks > 64) {
        fputs("error: expected the number of disks (0 to 64)\n", stderr);
        return 2;
    }
    carry(disks, "1", "3", "2");
    return 0;
}
