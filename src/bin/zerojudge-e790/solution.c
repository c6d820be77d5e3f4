/* ZeroJudge e790
 * https://zerojudge.tw/ShowProblem?problemid=e790
 *
 * Write k in binary. Disk 1 moves when k is odd, disk 2 when k ends in 10, disk 3 when k ends in
 * 100, and so on. So the lowest 1 tells which disk moves, and the digits before it count that
 * disk's earlier moves. For example, move 6 is 110 in binary. Its lowest 1 is the second digit from
 * the right, so disk 2 moves. The digits before it form the number 1, so it has moved once before.
 *
 * Each disk visits the pegs in a fixed order. The disks n, n - 2, ... go 1 -> 3 -> 2 -> 1. The
 * others go 1 -> 2 -> 3 -> 1. */
#include <stdio.h>

int main(void) {
    int n, disk = 1;
    long long k, earlier_moves;
    const char *circle;
    char from, to;
    if (scanf("%d %lld", &n, &k) != 2 || k < 1) return 2; /* stop on bad input */
    for (; k % 2 == 0; k /= 2) disk++;
    earlier_moves = k / 2;
    circle = (n - disk) % 2 == 0 ? "132" : "123";
    from = circle[earlier_moves % 3];
    to = circle[(earlier_moves + 1) % 3];
    printf("move %d from %c to %c\n", disk, from, to);
    return 0;
}
