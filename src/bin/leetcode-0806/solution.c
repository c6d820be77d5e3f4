/* LeetCode 08.06
 * https://leetcode.cn/problems/hanota-lcci/
 *
 * Carry n - 1 disks to the spare peg, move the largest, and carry the n - 1 onto it. The end of a
 * list is its top. */
#include <stdlib.h>

#define MOST_DISKS 14

struct Peg {
    int *disks;
    int size;
};

static void carry(int n, struct Peg *from, struct Peg *to, struct Peg *spare) {
    if (n == 0) return;
    carry(n - 1, from, spare, to);
    from->size--;
    to->disks[to->size] = from->disks[from->size];
    to->size++;
    carry(n - 1, spare, to, from);
}

void hanota(int* A, int ASize, int* B, int BSize, int** C, int* CSize) {
    /* B is empty, and may have no room for disks. So we use an array of our own. */
    int waiting[MOST_DISKS];
    struct Peg a = {A, ASize};
    struct Peg b = {waiting, BSize};
    struct Peg c = {(int *)malloc(MOST_DISKS * sizeof(int)), 0};
    (void)B; /* tells the compiler that we leave B unused on purpose */
    carry(ASize, &a, &c, &b);
    /* The site gets the new list and its length through these two pointers. */
    *C = c.disks;
    *CSize = c.size;
}
