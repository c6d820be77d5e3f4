/* HDU 1995
 * http://acm.hdu.edu.cn/showproblem.php?pid=1995
 *
 * Disk n moves once, and each smaller disk moves twice as often as the one below it. So disk k
 * moves 2^(n-k) times. */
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
        int n, k;
        if (scanf("%d %d", &n, &k) != 2) return 2;
        printf(LLD "\n", 1LL << (n - k));
    }
    return 0;
}
