/* UVa 10254: https://onlinejudge.org/external/102/10254.pdf
 *
 * This is the Frame-Stewart method for four pegs. Park some small disks using all four pegs, carry
 * the others on three pegs, and bring the small ones back. With the best split, the counts are 1,
 * 3, 5, 9, 13, 17, 25. Their differences are 1, 2, 2, 4, 4, 4, 8: the difference 2^k occurs k + 1
 * times. Our solution to HDU 1207 explains why.
 *
 * The counts have up to 45 digits, so they are kept in groups of nine digits, the lowest group
 * first. */
#include <stdio.h>

#define MAX_DISKS 10000
#define GROUPS 6
#define BASE 1000000000

static int counts[MAX_DISKS + 1][GROUPS];

static void add(int *sum, const int *a, const int *b) {
    int i, carry = 0;
    for (i = 0; i < GROUPS; i++) {
        carry += a[i] + b[i];
        sum[i] = carry % BASE;
        carry /= BASE;
    }
}

int main(void) {
    int step[GROUPS] = {1};
    int n = 0, run, i;
    for (run = 1; n < MAX_DISKS; run++) {
        for (i = 0; i < run && n < MAX_DISKS; i++, n++) add(counts[n + 1], counts[n], step);
        add(step, step, step);
    }
    while (scanf("%d", &n) == 1) {
        i = GROUPS - 1;
        while (i > 0 && counts[n][i] == 0) i--;
        printf("%d", counts[n][i]);
        while (i-- > 0) printf("%09d", counts[n][i]);
        putchar('\n');
    }
    return 0;
}
