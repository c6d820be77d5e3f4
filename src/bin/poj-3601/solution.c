/* POJ 3601: Tower of Hanoi
 * http://poj.org/problem?id=3601
 *
 * Moving a group of equal disks reverses it. any_order counts the moves when the order is free,
 * and in_order when it must be kept. To keep its order, the bottom group moves twice; the
 * smaller disks then cross twice in any order and once in order. The top group saves a move:
 * with nothing above it, its last disk can go straight to the goal. */
#include <stdio.h>

int main(void) {
    int sizes, modulus, size, group;
    while (scanf("%d %d", &sizes, &modulus) == 2) {
        int any_order = 0, in_order = 0;
        for (size = 1; size <= sizes; size++) {
            if (scanf("%d", &group) != 1) return 2; /* stop on bad input */
            if (size == 1) in_order = 2 * group - 1;           /* the top group saves a move */
            else if (group == 1) in_order = 2 * any_order + 1; /* one disk is always in order */
            else in_order = 2 * any_order + 2 * group + in_order;
            in_order %= modulus;
            any_order = (2 * any_order + group) % modulus;
        }
        printf("%d\n", in_order);
    }
    return 0;
}
