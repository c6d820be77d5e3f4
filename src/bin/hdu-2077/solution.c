/* HDU 2077: http://acm.hdu.edu.cn/showproblem.php?pid=2077
 *
 * The n - 1 smaller disks go to the middle, the largest hops over them in two moves, and they go
 * on to the right. Their two half ways make one crossing, with g(n) = 3 g(n-1) + 2 moves. */
#include <stdio.h>

/* Old Windows libraries do not know %lld. */
#ifdef _WIN32
#define LLD "%I64d"
#else
#define LLD "%lld"
#endif

int main(void) {
    int cases, disks;
    if (scanf("%d", &cases) != 1) return 2;
    while (cases-- > 0 && scanf("%d", &disks) == 1) {
        long long crossing = 0;
        while (--disks > 0) crossing = 3 * crossing + 2;
        printf(LLD "\n", crossing + 2);
    }
    return 0;
}
