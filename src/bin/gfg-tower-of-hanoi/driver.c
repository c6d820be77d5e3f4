#include "hanoi_harness.h"

void hanoi_call(int *hanoi_numbers, int hanoi_count) {
    (void)hanoi_count;
    hanoi_number(towerOfHanoi(hanoi_numbers[0], 1, 3, 2));
}
