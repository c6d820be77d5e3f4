/* HDU 1207: http://acm.hdu.edu.cn/showproblem.php?pid=1207
 *
 * With four pegs, one more disk adds 1 move once, then 2 moves twice, then 4 moves three times,
 * and so on. */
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
