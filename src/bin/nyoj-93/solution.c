/* NYOJ 93: http://acm.nyist.edu.cn/JudgeOnline/problem.php?pid=93
 *
 * Play the moves on three real stacks. The moves after an illegal one must still be read. */
#include <stdio.h>

int main(void) {
    int cases, disks, moves, from, to, stacks[4][65];
    if (scanf("%d", &cases) != 1) return 2;
    while (cases-- > 0 && scanf("%d %d", &disks, &moves) == 2 && disks <= 64) {
        int heights[4] = {0}, is_legal = 1;
        /* Each stack stands on a floor that is wider than every disk. */
        stacks[1][0] = stacks[2][0] = stacks[3][0] = disks + 1;
        while (disks > 0) stacks[1][++heights[1]] = disks--;
        while (moves-- > 0 && scanf("%d %d", &from, &to) == 2) {
            int disk = stacks[from][heights[from]];
            if (disk < stacks[to][heights[to]]) {
                heights[from]--;
                stacks[to][++heights[to]] = disk;
            } else {
                is_legal = 0;
            }
        }
        puts(is_legal ? "legal" : "illegal");
    }
    return 0;
}
