/* HDU 2511: http://acm.hdu.edu.cn/showproblem.php?pid=2511
 *
 * The lowest 1 bit of k names the disk, and the bits above it count that disk's earlier moves.
 * Disks n, n - 2, ... go round 1, 3, 2, and the others go round 1, 2, 3. */
#include <stdio.h>

/* Old Windows libraries do not know %lld. */
#ifdef _WIN32
#define LLD "%I64d"
#else
#define LLD "%lld"
#endif

int main(void) {
    int cases, test;
    if (scanf("%d", &cases) != 1) return 2;
    for (test = 0; test < cases; test++) {
        int n, disk = 1, hops;
        long long k;
        const char *circle;
        if (scanf("%d " LLD, &n, &k) != 2) return 2;
        for (; k % 2 == 0; k /= 2) disk++;
        hops = (int)(k / 2 % 3);
        circle = (n - disk) % 2 == 0 ? "132" : "123";
        printf("%d %c %c\n", disk, circle[hops], circle[(hops + 1) % 3]);
    }
    return 0;
}
