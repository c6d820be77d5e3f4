/* UVa 254: Towers of Hanoi
 * https://onlinejudge.org/external/2/254.pdf
 *
 * Odd moves take disk 1 one step along A -> B -> C -> A, and even moves are the only other legal
 * move. Those are the moves of the usual solution, to B for odd n and to C for even n. Go from
 * the largest disk down. A transfer of the disks 1 to d has 2^d - 1 moves, and disk d makes the
 * middle one, move 2^(d-1). Before that move, the smaller disks are on their way to the spare
 * peg. After it, they come from there.
 *
 * So each binary digit of k says whether one disk has made its move, and the last digit belongs to
 * disk 1. k has up to 100 bits, so it is read as text and halved digit by digit. */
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
    char k[200];
    int n, disk, has_moved[101];
    while (scanf("%d %199s", &n, k) == 2 && n > 0) {
        int heights[3] = {0, 0, 0};
        int from = 0, to = n % 2 == 1 ? 1 : 2;
        for (disk = 1; disk <= n; disk++) has_moved[disk] = halve(k);
        for (disk = n; disk >= 1; disk--) {
            /* The pegs are 0, 1 and 2, and 0 + 1 + 2 = 3.
             * So `3 - from - to` is the remaining peg. */
            int spare = 3 - from - to;
            if (has_moved[disk]) {
                heights[to]++;
                from = spare; /* the smaller disks come from the spare peg */
            } else {
                heights[from]++;
                to = spare; /* the smaller disks are on their way to the spare peg */
            }
        }
        printf("%d %d %d\n", heights[0], heights[1], heights[2]);
    }
    return 0;
}
