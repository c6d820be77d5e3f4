/* HDU 1997: http://acm.hdu.edu.cn/showproblem.php?pid=1997
 *
 * The largest disk must be on the start peg or on the goal peg. On the start peg, the smaller
 * disks are on their way to the spare peg. On the goal peg, they are on their way from it. Then
 * ask the same of the next disk. */
#include <stdio.h>

int main(void) {
    int cases, disks, peg, height, disk, peg_of[65];
    if (scanf("%d", &cases) != 1) return 2;
    while (cases-- > 0 && scanf("%d", &disks) == 1) {
        int from = 0, to = 2;
        for (peg = 0; peg < 3 && scanf("%d", &height) == 1; peg++) {
            while (height-- > 0 && scanf("%d", &disk) == 1) peg_of[disk] = peg;
        }
        for (disk = disks; disk >= 1; disk--) {
            if (peg_of[disk] == from) to = 3 - from - to;
            else if (peg_of[disk] == to) from = 3 - from - to;
            else break;
        }
        puts(disk == 0 ? "true" : "false");
    }
    return 0;
}
