/* HDU 1207: http://acm.hdu.edu.cn/showproblem.php?pid=1207
 *
 * This is the Frame-Stewart method for four pegs. Park some small disks using all four pegs, carry
 * the others on three pegs, and bring the small ones back. With the best split, the counts are 1,
 * 3, 5, 9, 13, 17, 25. Their differences are 1, 2, 2, 4, 4, 4, 8: the difference 2^k occurs k + 1
 * times.
 *
 * Why? Add the disks one at a time, each to the part where it costs least. In the part that is
 * carried on three pegs, further disks cost 1, 2, 4, 8, ... moves. The parked part travels twice,
 * so there they cost twice the differences themselves. So 2^k is on offer once in the first part,
 * and in the second part as often as 2^(k-1) occurs. The difference 1 occurs once, so 2 occurs
 * twice, 4 three times, and so on. */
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
