/* ZeroJudge e790: https://zerojudge.tw/ShowProblem?problemid=e790
 *
 * The lowest 1 bit of k names the disk, and the bits above it count that disk's earlier moves.
 * Disks n, n - 2, ... go round 1, 3, 2, and the others go round 1, 2, 3. */
#include <stdio.h>

int main(void) {
    int n, disk = 1, hops;
    long long k;
    const char *circle;
    if (scanf("%d %lld", &n, &k) != 2 || k < 1) return 2;
    for (; k % 2 == 0; k /= 2) disk++;
    hops = (int)(k / 2 % 3);
    circle = (n - disk) % 2 == 0 ? "132" : "123";
    printf("move %d from %c to %c\n", disk, circle[hops], circle[(hops + 1) % 3]);
    return 0;
}
