/* PTA 7-17: 汉诺塔的非递归实现
 * https://pintia.cn/problem-sets/15/exam/problems/821
 *
 * No recursion and no stack are needed. Move k takes the disk at the lowest 1 bit of k, and the
 * bits above it count that disk's earlier moves. Each disk goes round the pegs in one direction:
 * disks n, n - 2, ... go a, c, b, and the others go a, b, c. */
#include <stdio.h>

int main(void) {
    char line[] = "a -> c\n";
    int disks;
    long long step;
    if (scanf("%d", &disks) != 1) return 2;
    for (step = 1; step < 1LL << disks; step++) {
        int disk = 1, hops;
        const char *circle;
        while ((step >> (disk - 1)) % 2 == 0) disk++;
        circle = (disks - disk) % 2 == 0 ? "acb" : "abc";
        hops = (int)((step >> disk) % 3);
        /* Changing two letters is much faster than a printf for each move. */
        line[0] = circle[hops];
        line[5] = circle[(hops + 1) % 3];
        fputs(line, stdout);
    }
    return 0;
}
