/* CodinGame: https://www.codingame.com/training/hard/hanoi-tower
 *
 * Go from the largest disk down. Disk d has made the middle move of its call if k, written
 * in binary, has a 1 at the place of 2^(d-1).
 * Then draw the piles row by row. */
#include <stdio.h>

int main(void) {
    int piles[3][10] = {{0}}, heights[3] = {0};
    int disks, moves, disk, level, peg, column, from = 0, to = 2;
    if (scanf("%d %d", &disks, &moves) != 2 || disks > 10) return 2;
    for (disk = disks; disk >= 1; disk--) {
        int has_moved = moves >> (disk - 1) & 1;
        peg = has_moved ? to : from;
        piles[peg][heights[peg]++] = disk;
        if (has_moved) from = 3 - from - to;
        else to = 3 - from - to;
    }
    for (level = disks - 1; level >= 0; level--) {
        for (peg = 0; peg < 3; peg++) {
            disk = piles[peg][level]; /* 0 for a bare peg */
            printf("%*s", disks - disk, "");
            for (column = -disk; column <= disk; column++) putchar(disk > 0 ? '#' : '|');
            if (peg < 2) printf("%*s", disks - disk + 1, "");
        }
        putchar('\n');
    }
    printf("%d\n", (1 << disks) - 1);
    return 0;
}
