/* ZOJ 2954: Hanoi Tower
 * https://zoj.pintia.cn/problem-sets/91827364500/problems/91827366453
 *
 * Play the moves on three real stacks, until the verdict is known. The later moves must still be
 * read. */
#include <stdio.h>

int main(void) {
    int cases, test;
    if (scanf("%d", &cases) != 1) return 2; /* stop on bad input */
    for (test = 0; test < cases; test++) {
        int stacks[4][65], heights[4] = {0};
        int n, moves, disk, step, from, to, verdict = 0;
        if (scanf("%d %d", &n, &moves) != 2) return 2;
        /* Each stack stands on a floor that is wider than every disk. So a move from an empty peg
         * fails the same test as a disk that is too large. */
        stacks[1][0] = stacks[2][0] = stacks[3][0] = n + 1;
        for (disk = n; disk >= 1; disk--) stacks[1][++heights[1]] = disk;
        for (step = 1; step <= moves; step++) {
            if (scanf("%d %d", &from, &to) != 2) return 2;
            if (verdict != 0) continue;
            disk = stacks[from][heights[from]];
            if (disk < stacks[to][heights[to]]) {
                heights[from]--;
                stacks[to][++heights[to]] = disk;
                if (heights[3] == n) verdict = step;
            } else {
                verdict = -step;
            }
        }
        printf("%d\n", verdict);
    }
    return 0;
}
