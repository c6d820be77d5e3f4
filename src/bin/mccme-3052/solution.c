/* mccme 3052
 * https://informatics.msk.ru/mod/statements/view.php?chapterid=3052
 *
 * To go one peg forward, the smaller disks wait on the spare peg while the largest hops. To go two
 * pegs forward, the largest hops twice: the smaller disks wait on the goal for the first hop, and
 * on the start for the second. */
#include <stdio.h>

static void carry(int n, int from, int to) {
    /* The pegs are 1, 2 and 3, and 1 + 2 + 3 = 6. So `6 - from - to` is the remaining peg. */
    int spare = 6 - from - to;
    if (n == 0) return;
    if (to == from % 3 + 1) { /* `to` is one peg forward */
        carry(n - 1, from, spare);
        printf("%d %d %d\n", n, from, to);
        carry(n - 1, spare, to);
    } else { /* `to` is two pegs forward */
        carry(n - 1, from, to);
        printf("%d %d %d\n", n, from, spare);
        carry(n - 1, to, from);
        printf("%d %d %d\n", n, spare, to);
        carry(n - 1, from, to);
    }
}

int main(void) {
    int disks;
    if (scanf("%d", &disks) != 1) return 2; /* stop on bad input */
    carry(disks, 1, 3);
    return 0;
}
