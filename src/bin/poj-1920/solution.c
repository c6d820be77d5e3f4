/* POJ 1920: http://poj.org/problem?id=1920
 *
 * The largest disk stays, so its peg is the goal. Going down the sizes, a disk d that is not on
 * its goal costs 2^(d-1) moves, and the third peg becomes the goal of the smaller disks. */
#include <stdio.h>

static int peg_of[100001];

int main(void) {
    int disks, heights[4], peg, disk, goal, moves = 0;
    if (scanf("%d %d %d %d", &disks, &heights[1], &heights[2], &heights[3]) != 4) return 2;
    for (peg = 1; peg <= 3; peg++) {
        while (heights[peg]-- > 0 && scanf("%d", &disk) == 1) peg_of[disk] = peg;
    }
    goal = peg_of[disks];
    for (disk = disks; disk >= 1; disk--) {
        /* The costs are the bits of the answer, and the highest comes first. */
        moves = (2 * moves + (peg_of[disk] != goal)) % 1000000;
        if (peg_of[disk] != goal) goal = 6 - goal - peg_of[disk];
    }
    printf("%d\n%d\n", peg_of[disks], moves);
    return 0;
}
