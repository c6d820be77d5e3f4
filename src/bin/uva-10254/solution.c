/* UVa 10254: The Priest Mathematician
 * https://onlinejudge.org/external/102/10254.pdf
 *
 * This is the Frame-Stewart method for four pegs. Park some small disks using all four pegs,
 * carry the others on three pegs, and bring the small ones back. With the best split, the counts
 * are 1, 3, 5, 9, 13, 17, 25. Their differences are 1, 2, 2, 4, 4, 4, 8: the difference 2^k
 * occurs k + 1 times.
 *
 * Why? One more disk joins either the carried disks or the parked ones. Carried on three pegs,
 * further disks cost 1, 2, 4, 8, ... moves. The parked disks travel twice, so there they cost
 * twice the differences: 2, 4, 4, 8, 8, 8, ... Always take the cheapest cost that is left in the
 * two lists. That gives 1, 2, 2, 4, 4, 4, and so on.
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
    int difference[GROUPS] = {1};
    int n, i, k = 0, times_used = 0;
    for (n = 1; n <= MAX_DISKS; n++) {
        add(counts[n], counts[n - 1], difference);
        times_used++;
        if (times_used == k + 1) { /* the difference 2^k occurs k + 1 times */
            add(difference, difference, difference);
            k++;
            times_used = 0;
        }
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
