/* CSES 2165: Tower of Hanoi
 * https://cses.fi/problemset/task/2165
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
    printf("%c %c\n", from, to);
    /* The smaller disks come back onto it. */
    carry(n - 1, spare, to, from);
}

int main(void) {
    int disks, total;
    if (scanf("%d", &disks) != 1) return 2; /* stop on bad input */
    total = (1 << disks) - 1; /* 2^n - 1 moves */
    printf("%d\n", total);
    carry(disks, '1', '3', '2'); /* the start, the goal and the spare peg */
    return 0;
}
