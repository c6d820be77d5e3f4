/* CodinGame: Hanoi tower
 * https://www.codingame.com/training/hard/hanoi-tower
 *
 * Go from the largest disk down. A transfer of the disks 1 to d has 2^d - 1 moves, and disk d makes
 * the middle one, move 2^(d-1). Before that move, the smaller disks are on their way to the spare
 * peg. After it, they come from there. Then draw the piles row by row. */
#include <stdio.h>

int main(void) {
    int piles[3][10] = {{0}}, heights[3] = {0};
    int n, k, disk, level, peg, column, from = 0, to = 2;
    if (scanf("%d %d", &n, &k) != 2) return 2; /* stop on bad input */
    for (disk = n; disk >= 1; disk--) {
        int middle = 1 << (disk - 1);
        /* The pegs are 0, 1 and 2, and 0 + 1 + 2 = 3. So `3 - from - to` is the remaining peg. */
        int spare = 3 - from - to;
        if (k < middle) {
            piles[from][heights[from]++] = disk;
            to = spare; /* the smaller disks are on their way to the spare peg */
        } else {
            piles[to][heights[to]++] = disk;
            from = spare; /* the smaller disks come from the spare peg */
            k -= middle;
        }
    }
    for (level = n - 1; level >= 0; level--) {
        for (peg = 0; peg < 3; peg++) {
            disk = piles[peg][level]; /* 0 for a bare peg */
            printf("%*s", n - disk, ""); /* prints n - disk spaces */
            for (column = -disk; column <= disk; column++) putchar(disk > 0 ? '#' : '|');
            if (peg < 2) printf("%*s", n - disk + 1, "");
        }
        putchar('\n');
    }
    printf("%d\n", (1 << n) - 1);
    return 0;
}
