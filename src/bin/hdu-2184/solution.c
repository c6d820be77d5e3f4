/* HDU 2184
 * http://acm.hdu.edu.cn/showproblem.php?pid=2184
 *
 * Go from the largest disk down. A transfer of the disks 1 to d has 2^d - 1 moves, and disk d makes
 * the middle one, move 2^(d-1). Before that move, the smaller disks are on their way to the spare
 * peg. After it, they come from there. */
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
        int piles[3][64], heights[3] = {0, 0, 0};
        int n, disk, peg, i, from = 0, to = 2;
        long long k;
        if (scanf("%d " LLD, &n, &k) != 2) return 2;
        for (disk = n; disk >= 1; disk--) {
            long long middle = 1LL << (disk - 1);
            /* The pegs are 0, 1 and 2, and 0 + 1 + 2 = 3.
             * So `3 - from - to` is the remaining peg. */
            int spare = 3 - from - to;
            if (k < middle) {
                piles[from][heights[from]++] = disk;
                to = spare; /* the smaller disks are on their way to the spare peg */
            } else {
                piles[to][heights[to]++] = disk;
                from = spare; /* the smaller disks come from the spare peg */
                k -= middle;
            }
        }
        for (peg = 0; peg < 3; peg++) {
            printf("%d", heights[peg]);
            for (i = 0; i < heights[peg]; i++) printf(" %d", piles[peg][i]);
            putchar('\n');
        }
    }
    return 0;
}
