/* HDU 1207
 * http://acm.hdu.edu.cn/showproblem.php?pid=1207
 *
 * This is the Frame-Stewart method for four pegs. Park some small disks using all four pegs, carry
 * the others on three pegs, and bring the small ones back. With the best split, the counts are 1,
 * 3, 5, 9, 13, 17, 25. Their differences are 1, 2, 2, 4, 4, 4, 8: the difference 2^k occurs k + 1
 * times.
 *
 * Why? One more disk joins either the carried disks or the parked ones. Carried on three pegs,
 * further disks cost 1, 2, 4, 8, ... moves. The parked disks travel twice, so there they cost
 * twice the differences: 2, 4, 4, 8, 8, 8, ... Always take the cheapest cost that is left in the
 * two lists. That gives 1, 2, 2, 4, 4, 4, and so on. */
#include <stdio.h>

int main(void) {
    int left, k;
    while (scanf("%d", &left) == 1) {
        int moves = 0;
        for (k = 0; left > 0; k++) {
            int times = left < k + 1 ? left : k + 1;
            moves += times * (1 << k);
            left -= times;
        }
        printf("%d\n", moves);
    }
    return 0;
}
