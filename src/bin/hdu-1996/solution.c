/* HDU 1996
 * http://acm.hdu.edu.cn/showproblem.php?pid=1996
 *
 * Each disk chooses one of three pegs, and the order on a peg is then fixed. That makes 3^n
 * positions. */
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
        long long positions = 1;
        if (scanf("%d", &n) != 1) return 2;
        for (disk = 1; disk <= n; disk++) positions *= 3;
        printf(LLD "\n", positions);
    }
    return 0;
}
