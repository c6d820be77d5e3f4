/* Lanqiao ALGO-46
 *
 * Glue the disks together in blocks of m. Each block acts as one disk of the usual puzzle, so b
 * blocks take 2^b - 1 moves. */
#include <stdio.h>

int main(void) {
    int disks, block, blocks;
    if (scanf("%d %d", &disks, &block) != 2) return 2; /* stop on bad input */
    blocks = block == 0 ? 0 : (disks + block - 1) / block;
    printf("%d\n", (1 << blocks) - 1);
    return 0;
}
