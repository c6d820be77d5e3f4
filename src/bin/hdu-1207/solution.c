/* HDU 1207: http://acm.hdu.edu.cn/showproblem.php?pid=1207
 *
 * The Frame-Stewart counts for four pegs are 1, 3, 5, 9, 13, 17, 25. Their differences are 1, 2,
 * 2, 4, 4, 4, 8: the difference 2^k occurs k + 1 times. */
#include <stdio.h>

int main(void) {
    int left, k;
    while (scanf("%d", &left) == 1) {
        int moves = 0;
        for (k = 0; left > 0; k++) {
            int run = left < k + 1 ? left : k + 1;
            moves += run << k;
            left -= run;
        }
        printf("%d\n", moves);
    }
    return 0;
}
