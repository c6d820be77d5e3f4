/* ybt 1205
 * http://ybt.ssoier.cn:8088/problem_show.php?pid=1205
 *
 * Carry n - 1 disks to the spare peg, move the largest, and carry the n - 1 onto it. */
#include <stdio.h>

/* Carries the top n disks from peg `from` to peg `to`. */
static void carry(int n, const char *from, const char *to, const char *spare) {
    if (n == 0) return;
    carry(n - 1, from, spare, to);
    printf("%s->%d->%s\n", from, n, to);
    carry(n - 1, spare, to, from);
}

int main(void) {
    int disks;
    char start[257], goal[257], spare[257];
    setvbuf(stdout, NULL, _IOFBF, 1 << 16);
    if (scanf("%d %256s %256s %256s", &disks, start, goal, spare) != 4) return 2;
    carry(disks, start, goal, spare);
    return 0;
}
