/* paiza real_event/hanoi: https://paiza.jp/works/mondai/real_event/hanoi
 *
 * Go from the largest disk down. Disk d has made the middle move of its call if k, written
 * in binary, has a 1 at the place of 2^(d-1).
 * If it has, the smaller disks are on their way from the spare peg. If not, they are on
 * their way to it. */
#include <stdio.h>

int main(void) {
    int disks, moves, disk, peg, peg_of[32], from = 0, to = 2;
    if (scanf("%d %d", &disks, &moves) != 2) return 2;
    for (disk = disks; disk >= 1; disk--) {
        int has_moved = moves >> (disk - 1) & 1;
        peg_of[disk] = has_moved ? to : from;
        if (has_moved) from = 3 - from - to;
        else to = 3 - from - to;
    }
    for (peg = 0; peg < 3; peg++) {
        int height = 0;
        for (disk = disks; disk >= 1; disk--) {
            if (peg_of[disk] == peg) printf(height++ == 0 ? "%d" : " %d", disk);
        }
        puts(height == 0 ? "-" : "");
    }
    return 0;
}
