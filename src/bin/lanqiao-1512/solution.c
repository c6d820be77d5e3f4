/* Lanqiao 1512: https://www.lanqiao.cn/problems/1512/learning/
 *
 * The lowest 1 bit of k names the disk, and the bits above it count that disk's earlier moves.
 * Disks n, n - 2, ... go round A, C, B, and the others go round A, B, C. */
#include <stdio.h>

int main(void) {
    int n, k, disk = 1, hops;
    const char *circle;
    if (scanf("%d %d", &n, &k) != 2 || k < 1) return 2;
    for (; k % 2 == 0; k /= 2) disk++;
    hops = k / 2 % 3;
    circle = (n - disk) % 2 == 0 ? "ACB" : "ABC";
    printf("#%d: %c->%c\n", disk, circle[hops], circle[(hops + 1) % 3]);
    printf("%d\n", (1 << n) - 1);
    return 0;
}
