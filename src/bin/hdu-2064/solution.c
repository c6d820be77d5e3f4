/* HDU 2064
 * http://acm.hdu.edu.cn/showproblem.php?pid=2064
 *
 * The largest disk goes to the middle peg while the others are on the goal. Then it goes to the
 * goal while they are on the start. So they cross three times: f(n) = 3 f(n-1) + 2. */
#include <stdio.h>

/* Old Windows libraries do not know %lld. C joins strings that stand side by side, so LLD can be
 * a part of a longer format. */
#ifdef _WIN32
#define LLD "%I64d"
#else
#define LLD "%lld"
#endif

int main(void) {
    int disks;
    while (scanf("%d", &disks) == 1) {
        long long moves = 0;
        while (disks-- > 0) moves = 3 * moves + 2;
        printf(LLD "\n", moves);
    }
    return 0;
}
