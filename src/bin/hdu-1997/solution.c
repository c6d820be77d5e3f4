/* HDU 1997
 * http://acm.hdu.edu.cn/showproblem.php?pid=1997
 *
 * The largest disk must be on the start peg or on the goal peg. On the start peg, the smaller
 * disks are on their way to the spare peg. On the goal peg, they are on their way from it. Then
 * ask the same of the next disk. */
#include <stdio.h>

int main(void) {
    int cases, test;
    if (scanf("%d", &cases) != 1) return 2; /* stop on bad input */
    for (test = 0; test < cases; test++) {
        int n, peg, height, i, disk, peg_of[65], from = 0, to = 2, occurs = 1;
        if (scanf("%d", &n) != 1) return 2;
        for (peg = 0; peg < 3; peg++) {
            if (scanf("%d", &height) != 1) return 2;
            for (i = 0; i < height; i++) {
                if (scanf("%d", &disk) != 1) return 2;
                peg_of[disk] = peg;
            }
        }
        for (disk = n; disk >= 1; disk--) {
            /* The pegs are 0, 1 and 2, and 0 + 1 + 2 = 3.
             * So `3 - from - to` is the remaining peg. */
            int spare = 3 - from - to;
            if (peg_of[disk] == from) {
                to = spare; /* the smaller disks are on their way to the spare peg */
            } else if (peg_of[disk] == to) {
                from = spare; /* the smaller disks come from the spare peg */
            } else {
                occurs = 0;
            }
        }
        puts(occurs ? "true" : "false");
    }
    return 0;
}
