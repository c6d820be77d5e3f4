/* OpenJudge 4147
 * http://cs101.openjudge.cn/practice/04147/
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
    printf("%d:%c->%c\n", n, from, to);
    /* The smaller disks come back onto it. */
    carry(n - 1, spare, to, from);
}

int main(void) {
    int disks;
    char start, spare, goal;
    if (scanf("%d %c %c %c", &disks, &start, &spare, &goal) != 4) return 2; /* stop on bad input */
    carry(disks, start, goal, spare);
    return 0;
}
