/* UVa 10017: https://onlinejudge.org/external/100/10017.pdf
 *
 * The usual recursion, which stops after k moves. Each pile is kept as the text that shows it,
 * so a move cuts the last word from one text and adds it to another. */
#include <stdio.h>
#include <string.h>

static char piles[3][1024];
static int moves_left;

static void show(void) {
    int peg;
    for (peg = 0; peg < 3; peg++) {
        printf("%c=>%s%s\n", 'A' + peg, piles[peg][0] ? "  " : "", piles[peg]);
    }
    putchar('\n');
}

static void carry(int n, int from, int to, int spare) {
    char *top;
    if (n == 0) return;
    carry(n - 1, from, spare, to);
    if (moves_left == 0) return;
    moves_left--;
    top = strrchr(piles[from], ' ');
    memmove(piles[to] + strlen(piles[to]), top, strlen(top) + 1);
    *top = '\0';
    show();
    carry(n - 1, spare, to, from);
}

int main(void) {
    int disks, disk, problem = 0;
    while (scanf("%d %d", &disks, &moves_left) == 2 && disks > 0) {
        char *end = piles[0];
        for (disk = disks; disk >= 1; disk--) end += sprintf(end, " %d", disk);
        piles[1][0] = piles[2][0] = '\0';
        printf("Problem #%d\n\n", ++problem);
        show();
        carry(disks, 0, 2, 1);
    }
    return 0;
}
