/* UVa 254: https://onlinejudge.org/external/2/254.pdf
 *
 * The rule plays the shortest transfer, to B for odd n and to C for even n. Each binary digit of
 * k says whether one disk has made the middle move of its call. The last digit belongs to disk 1.
 * k has up to 100 bits, so it is read as text and halved digit by digit. */
#include <stdio.h>

/* Halves a decimal number in place, and returns the remainder. */
static int halve(char *digit) {
    int rest = 0;
    for (; *digit; digit++) {
        rest = 10 * rest + (*digit - '0');
        *digit = (char)('0' + rest / 2);
        rest %= 2;
    }
    return rest;
}

int main(void) {
    char moves[200];
    int disks, disk, has_moved[101];
    while (scanf("%d %199s", &disks, moves) == 2 && disks > 0 && disks <= 100) {
        int heights[3] = {0, 0, 0};
        int from = 0, to = disks % 2 == 1 ? 1 : 2;
        for (disk = 1; disk <= disks; disk++) has_moved[disk] = halve(moves);
        for (disk = disks; disk >= 1; disk--) {
            heights[has_moved[disk] ? to : from]++;
            /* The smaller disks are on their way from the spare peg, or to it. */
            if (has_moved[disk]) from = 3 - from - to;
            else to = 3 - from - to;
        }
        printf("%d %d %d\n", heights[0], heights[1], heights[2]);
    }
    return 0;
}
