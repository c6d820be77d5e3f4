/* Classic: The recursion
 *
 * The largest disk can move only while all the others wait on the spare peg. Carrying those n - 1
 * disks is the same puzzle, one disk smaller, so the function calls itself. */
#include <stdio.h>

/* Carries the top n disks from peg `from` to peg `to`. */
static void carry(int n, char from, char to, char spare) {
    if (n == 0) return;                 /* the base case: nothing to do */
    carry(n - 1, from, spare, to);      /* the smaller disks get out of the way */
    printf("%d %c->%c\n", n, from, to); /* the largest disk moves */
    carry(n - 1, spare, to, from);      /* the smaller disks come back onto it */
}

int main(void) {
    int disks;
    if (scanf("%d", &disks) != 1) return 2; /* stop on bad input */
    carry(disks, 'A', 'B', 'C'); /* the start, the goal and the spare peg */
    return 0;
}
