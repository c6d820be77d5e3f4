#include "hanoi_harness.h"

void hanoi_call(int *hanoi_numbers, int) {
    std::vector<std::vector<int>> hanoi_result = solution(hanoi_numbers[0]);
    hanoi_json(hanoi_result);
}
