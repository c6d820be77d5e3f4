/* HDU 2175
 * http://acm.hdu.edu.cn/showproblem.php?pid=2175
 *
 * Disk 1 makes every odd move. Without those moves, the same puzzle is left for the other disks.
 * So halve k until it is odd, and count the halvings. */
#include <stdio.h>

/* Old Windows libraries do not know %lld. C joins strings that stand side by side, so LLD can be
 * a part of a longer format. */
#ifdef _WIN32
#define LLD "%I64d"
#else
#define LLD "%lld"
#endif

int main(void) {
    int n;
    long long k;
    while (scanf("%d " LLD, &n, &k) == 2 && k > 0) {
        int disk = 1;
        for (; k % 2 == 0; k /= 2) disk++;
        printf("%d\n", disk);
    }
    return 0;
}
