#include "hanoi_harness.h"

void hanoi_call(int *hanoi_disks, int hanoi_count) {
    /* B and C are empty, but have room, in case the function stores disks there. */
    int hanoi_b[64], hanoi_size = 0, hanoi_at;
    int *hanoi_c = (int *)malloc(sizeof hanoi_b);
    hanota(hanoi_disks, hanoi_count, hanoi_b, 0, &hanoi_c, &hanoi_size);
    hanoi_text("[");
    for (hanoi_at = 0; hanoi_at < hanoi_size; hanoi_at++) {
        hanoi_text(hanoi_at > 0 ? "," : "");
        hanoi_number(hanoi_c[hanoi_at]);
    }
    hanoi_text("]");
}
