/* AcWing 96
 * https://www.acwing.com/problem/content/98/
 *
 * This is the Frame-Stewart method. Park some small disks using all four pegs, carry the others
 * on three pegs, and bring the small ones back. The parked disks travel twice. The other m disks
 * take 2^m - 1 moves. Try every number of parked disks, and keep the best. */
#include <stdio.h>

int main(void) {
    int fewest[13] = {0};
    int disks, parked;
    for (disks = 1; disks <= 12; disks++) {
        for (parked = 0; parked < disks; parked++) {
            int moves = 2 * fewest[parked] + (1 << (disks - parked)) - 1;
            if (parked == 0 || moves < fewest[disks]) fewest[disks] = moves;
        }
        printf("%d\n", fewest[disks]);
    }
    return 0;
}
