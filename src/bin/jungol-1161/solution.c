/* Jungol 1161
 * https://jungol.co.kr/problem/1161
 *
 * Carry n - 1 disks to the spare peg, move the largest, and carry the n - 1 onto it. */
#include <stdio.h>

/* Carries the top n disks from peg `from` to peg `to`. */
static void carry(int n, const char *from, const char *to, const char *spare) {
    if (n == 0) return;
    carry(n - 1, from, spare, to);
    printf("%d : %s -> %s\n", n, from, to);
    carry(n - 1, spare, to, from);
}

int main(void) {
    int disks;
    setvbuf(stdout, NULL, _IOFBF, 1 << 16);
    if (scanf("%d", &disks) != 1) return 2;
    carry(disks, "1", "3", "2");
    return 0;
}
