/* Jutge P85288: Towers of Hanoi
 * https://jutge.org/problems/P85288_en
 *
 * The largest disk can move only while all the others wait on the spare peg. Carrying those n - 1
 * disks is the same puzzle, one disk smaller, so the function calls itself. */
#include <stdio.h>

/* Carries the top n disks from peg `from` to peg `to`. */
static void carry(int n, char from, char to, char spare) {
    if (n == 0) return; /* the base case: nothing to do */
    /* The smaller disks get out of the way. */
    carry(n - 1, from, spare, to);
    /* The largest disk moves. */
    printf("%c => %c\n", from, to);
    /* The smaller disks come back onto it. */
    carry(n - 1, spare, to, from);
}

int main(void) {
    int disks;
    if (scanf("%d", &disks) != 1) return 2; /* stop on bad input */
    carry(disks, 'A', 'C', 'B'); /* the start, the goal and the spare peg */
    return 0;
}
