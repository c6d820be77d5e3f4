#include "hanoi_harness.h"

void hanoi_call(int *hanoi_numbers, int) {
    long long hanoi_result = Solution().towerOfHanoi(hanoi_numbers[0], 1, 3, 2);
    hanoi_json(hanoi_result);
}
