/* paiza real_event/hanoi: https://paiza.jp/works/mondai/real_event/hanoi
 *
 * Go from the largest disk down. A transfer of the disks 1 to d has 2^d - 1 moves, and disk d makes
 * the middle one, move 2^(d-1). Before that move, the smaller disks are on their way to the spare
 * peg. After it, they come from there. */
#include <stdio.h>

int main(void) {
    int n, k, disk, peg, peg_of[32], from = 0, to = 2;
    if (scanf("%d %d", &n, &k) != 2) return 2;
    for (disk = n; disk >= 1; disk--) {
        int middle = 1 << (disk - 1);
        /* The pegs 0, 1 and 2 add up to 3, so 3 minus two of them is the spare peg. */
        int spare = 3 - from - to;
        if (k < middle) {
            peg_of[disk] = from;
            to = spare;
        } else {
            peg_of[disk] = to;
            from = spare;
            k -= middle;
        }
    }
    for (peg = 0; peg < 3; peg++) {
        int height = 0;
        for (disk = n; disk >= 1; disk--) {
            if (peg_of[disk] == peg) printf(height++ == 0 ? "%d" : " %d", disk);
        }
        puts(height == 0 ? "-" : "");
    }
    return 0;
}
