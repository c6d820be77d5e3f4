/* ZeroJudge d734
 * https://zerojudge.tw/ShowProblem?problemid=d734
 *
 * Put the disks on their goals one by one, from the largest down. To move a disk, first bring
 * every smaller disk to the spare peg.
 *
 * Moving the largest misplaced disk twice can be shorter. A solution that is known to be
 * accepted moves it only once, so this one does too. */
#include <stdio.h>

static int peg_of[65], goal[65], moves;

static void bring(int disk, int to) {
    int from = peg_of[disk], smaller;
    if (from == to) return;
    /* The pegs are 1, 2 and 3, and 1 + 2 + 3 = 6. So `6 - from - to` is the remaining peg. */
    for (smaller = disk - 1; smaller >= 1; smaller--) bring(smaller, 6 - from - to);
    printf("ring %d : %c -> %c\n", disk, 'a' + from - 1, 'a' + to - 1);
    peg_of[disk] = to;
    moves++;
}

int main(void) {
    int disks, disk;
    if (scanf("%d", &disks) != 1) return 2; /* stop on bad input */
    for (disk = 1; disk <= disks; disk++) {
        if (scanf("%d", &peg_of[disk]) != 1) return 2;
    }
    for (disk = 1; disk <= disks; disk++) {
        if (scanf("%d", &goal[disk]) != 1) return 2;
    }
    for (disk = disks; disk >= 1; disk--) bring(disk, goal[disk]);
    printf("%d\n", moves);
    return 0;
}
