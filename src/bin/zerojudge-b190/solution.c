/* ZeroJudge b190
 * https://zerojudge.tw/ShowProblem?problemid=b190
 *
 * Put the disks on their goals one by one, from the largest down. To move a disk, first bring
 * every smaller disk to the spare peg.
 *
 * It prints Chinese text, so save it as UTF-8. */
#include <stdio.h>

static int peg_of[65], moves;

static void bring(int disk, int to) {
    int from = peg_of[disk], smaller;
    if (from == to) return;
    /* The pegs are 0, 1 and 2, and 0 + 1 + 2 = 3. So `3 - from - to` is the remaining peg. */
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
