/* paiza real_event/hanoi
 * https://paiza.jp/works/mondai/real_event/hanoi
 *
 * Go from the largest disk down. A transfer of the disks 1 to d has 2^d - 1 moves, and disk d makes
 * the middle one, move 2^(d-1). Before that move, the smaller disks are on their way to the spare
 * peg. After it, they come from there. */
#include <stdio.h>

int main(void) {
    int n, k, disk, peg, peg_of[32], from = 0, to = 2;
    if (scanf("%d %d", &n, &k) != 2) return 2; /* stop on bad input */
    for (disk = n; disk >= 1; disk--) {
        int middle = 1 << (disk - 1);
        /* The pegs are 0, 1 and 2, and 0 + 1 + 2 = 3. So `3 - from - to` is the remaining peg. */
        int spare = 3 - from - to;
        if (k < middle) {
            peg_of[disk] = from;
            to = spare; /* the smaller disks are on their way to the spare peg */
        } else {
            peg_of[disk] = to;
            from = spare; /* the smaller disks come from the spare peg */
            k -= middle;
        }
    }
    for (peg = 0; peg < 3; peg++) {
        int height = 0;
        for (disk = n; disk >= 1; disk--) {
            if (peg_of[disk] != peg) continue;
            if (height > 0) putchar(' ');
            printf("%d", disk);
            height++;
        }
        puts(height == 0 ? "-" : "");
    }
    return 0;
}
