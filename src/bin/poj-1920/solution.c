/* POJ 1920: Towers of Hanoi
 * http://poj.org/problem?id=1920
 *
 * The largest disk stays, so its peg is the goal. Go from the largest disk down. If disk d is
 * not on its goal, the smaller disks must first gather on the spare peg, so that peg is their
 * goal. Then disk d makes one move, and the tower of d - 1 disks follows in 2^(d-1) - 1 moves.
 * Together that is 1 + (2^(d-1) - 1) = 2^(d-1) moves. */
#include <stdio.h>

static int peg_of[100001];

int main(void) {
    int disks, heights[4], peg, i, disk, goal, moves = 0;
    /* Stop on bad input. */
    if (scanf("%d %d %d %d", &disks, &heights[1], &heights[2], &heights[3]) != 4) return 2;
    for (peg = 1; peg <= 3; peg++) {
        for (i = 0; i < heights[peg]; i++) {
            if (scanf("%d", &disk) != 1) return 2;
            peg_of[disk] = peg;
        }
    }
    goal = peg_of[disks];
    for (disk = disks; disk >= 1; disk--) {
        /* Each cost is another power of two, so each disk gives one binary digit of the answer. */
        moves = (2 * moves + (peg_of[disk] != goal)) % 1000000;
        /* The pegs are 1, 2 and 3, and 1 + 2 + 3 = 6.
         * So `6 - goal - peg_of[disk]` is the remaining peg. */
        if (peg_of[disk] != goal) goal = 6 - goal - peg_of[disk];
    }
    printf("%d\n%d\n", peg_of[disks], moves);
    return 0;
}
