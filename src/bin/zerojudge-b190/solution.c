/* ZeroJudge b190: https://zerojudge.tw/ShowProblem?problemid=b190
 *
 * Settle the disks from the largest down. To move a disk, first bring every smaller disk to the
 * spare peg. This file is UTF-8. */
#include <stdio.h>

static int peg_of[65], moves;

static void bring(int disk, int to) {
    int from = peg_of[disk], smaller;
    if (from == to) return;
    /* The pegs 0, 1 and 2 add up to 3, so 3 minus two of them is the spare peg. */
    for (smaller = disk - 1; smaller >= 1; smaller--) bring(smaller, 3 - from - to);
    printf("ring %d : %c -> %c\n", disk, 'a' + from, 'a' + to);
    peg_of[disk] = to;
    moves++;
}

int main(void) {
    int disks, disk;
    while (scanf("%d", &disks) == 1) {
        moves = 0;
        for (disk = 1; disk <= disks; disk++) peg_of[disk] = 0;
        for (disk = disks; disk >= 1; disk--) bring(disk, disk % 2 == 1 ? 1 : 2);
        printf("共移動了 %d 步\n", moves);
    }
    return 0;
}
