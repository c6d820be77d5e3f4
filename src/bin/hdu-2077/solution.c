/* HDU 2077: http://acm.hdu.edu.cn/showproblem.php?pid=2077
 *
 * The n - 1 smaller disks go to the middle, the largest hops over them in two moves, and they go on
 * to the right. Their two half ways make one whole crossing. Each further disk in a crossing makes
 * two hops, and the disks above it cross three times. So a crossing of n - 1 disks takes
 * 3^(n-1) - 1 moves, and the answer is 2 more. */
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
        int n, disk;
        long long crossing = 0;
        if (scanf("%d", &n) != 1) return 2;
        for (disk = 1; disk <= n - 1; disk++) crossing = 3 * crossing + 2;
        printf(LLD "\n", crossing + 2);
    }
    return 0;
}
