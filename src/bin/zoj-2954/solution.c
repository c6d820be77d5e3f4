/* ZOJ 2954: http://acm.zju.edu.cn/onlinejudge/showProblem.do?problemId=1953
 *
 * Play the moves on three real stacks, until the verdict is known. The later moves must still be
 * read. */
#include <stdio.h>

int main(void) {
    int cases, disks, moves, step, from, to, stacks[4][65];
    if (scanf("%d", &cases) != 1) return 2;
    while (cases-- > 0 && scanf("%d %d", &disks, &moves) == 2 && disks <= 64) {
        int heights[4] = {0}, verdict = 0, disk;
        /* Each stack stands on a floor that is wider than every disk. */
        stacks[1][0] = stacks[2][0] = stacks[3][0] = disks + 1;
        for (disk = disks; disk >= 1; disk--) stacks[1][++heights[1]] = disk;
        for (step = 1; step <= moves && scanf("%d %d", &from, &to) == 2; step++) {
            if (verdict != 0) continue;
            disk = stacks[from][heights[from]];
            if (disk < stacks[to][heights[to]]) {
                heights[from]--;
                stacks[to][++heights[to]] = disk;
                if (heights[3] == disks) verdict = step;
            } else {
                verdict = -step;
            }
        }
        printf("%d\n", verdict);
    }
    return 0;
}
