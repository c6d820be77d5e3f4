/* UVa 10017: The Never Ending Towers of Hanoi
 * https://onlinejudge.org/external/100/10017.pdf
 *
 * The usual recursion, which stops after k moves. A case can print 16 million numbers, and a printf
 * for each would be slow. So each pile is kept as the text that shows it, such as " 8 7 4". A move
 * adds its disk to the end of one text, and shortens another by as much. */
#include <stdio.h>

static char piles[3][1024];
static int lengths[3], moves_left;

static void show(void) {
    int peg;
    for (peg = 0; peg < 3; peg++) {
        /* An empty peg has no spaces after its arrow. */
        printf("%c=>%s%s\n", 'A' + peg, lengths[peg] > 0 ? "  " : "", piles[peg]);
    }
    putchar('\n');
}

/* Adds a disk to the end of a pile's text. Returns the number of characters that it takes. */
static int put(int disk, int peg) {
    int width = sprintf(piles[peg] + lengths[peg], " %d", disk);
    lengths[peg] += width;
    return width;
}

static void carry(int n, int from, int to, int spare) {
    int width;
    if (n == 0) return;
    carry(n - 1, from, spare, to);
    if (moves_left == 0) return;
    moves_left--;
    width = put(n, to);
    lengths[from] -= width;
    piles[from][lengths[from]] = '\0';
    show();
    carry(n - 1, spare, to, from);
}

int main(void) {
    int disks, disk, problem = 0;
    while (scanf("%d %d", &disks, &moves_left) == 2 && disks > 0) {
        lengths[0] = lengths[1] = lengths[2] = 0;
        piles[1][0] = piles[2][0] = '\0';
        for (disk = disks; disk >= 1; disk--) put(disk, 0);
        printf("Problem #%d\n\n", ++problem);
        show();
        carry(disks, 0, 2, 1);
    }
    return 0;
}
