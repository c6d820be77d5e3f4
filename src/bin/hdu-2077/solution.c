/* HDU 2077
 * http://acm.hdu.edu.cn/showproblem.php?pid=2077
 *
 * The n - 1 smaller disks go to the middle peg. The largest disk moves onto them, and then to
 * the right. Then they follow it. Their two trips together cost as much as one trip from left to
 * right.
 *
 * In such a trip, the bottom disk makes two moves, and the disks above it cross three times. So
 * f(k) = 3 f(k-1) + 2 = 3^k - 1. The answer is f(n-1) + 2. */
#include <stdio.h>

/* Old Windows libraries do not know %lld. C joins strings that stand side by side, so LLD can be
 * a part of a longer format. */
#ifdef _WIN32
#define LLD "%I64d"
#else
#define LLD "%lld"
#endif

int main(void) {
    int cases, test;
    if (scanf("%d", &cases) != 1) return 2; /* stop on bad input */
    for (test = 0; test < cases; test++) {
        int n, disk;
        long long crossing = 0;
        if (scanf("%d", &n) != 1) return 2;
        for (disk = 1; disk <= n - 1; disk++) crossing = 3 * crossing + 2;
        printf(LLD "\n", crossing + 2);
    }
    return 0;
}
