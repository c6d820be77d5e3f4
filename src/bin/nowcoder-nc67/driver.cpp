#include "hanoi_harness.h"

void hanoi_call(int *hanoi_numbers, int) {
    vector<string> hanoi_result = Solution().getSolution(hanoi_numbers[0]);
    hanoi_json(hanoi_result);
}
