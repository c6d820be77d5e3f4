/* NYOJ 88
 * http://acm.nyist.edu.cn/JudgeOnline/problem.php?pid=88
 *
 * The count is 2^n - 1. Finding the power takes O(log n): 2^n is 2^(n/2) squared, times 2 if n
 * is odd. We take the remainder after each step, so nothing overflows. */
#include <stdio.h>

#define MODULUS 1000000

static int power_of_two(int n) {
    long long half, power;
    if (n == 0) return 1;
    half = power_of_two(n / 2);
    power = half * half;
    if (n % 2 == 1) power *= 2;
    return (int)(power % MODULUS);
}

int main(void) {
    int cases, test;
    if (scanf("%d", &cases) != 1) return 2; /* stop on bad input */
    for (test = 0; test < cases; test++) {
        int n;
        if (scanf("%d", &n) != 1) return 2;
        /* Adding MODULUS keeps the number from becoming negative. */
        printf("%d\n", (power_of_two(n) + MODULUS - 1) % MODULUS);
    }
    return 0;
}
