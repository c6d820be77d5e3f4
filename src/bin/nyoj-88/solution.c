/* NYOJ 88: http://acm.nyist.edu.cn/JudgeOnline/problem.php?pid=88
 *
 * The count is 2^n - 1. Repeated squaring finds the power modulo 1000000 in O(log n). */
#include <stdio.h>

#define MODULUS 1000000

static int power_of_two(int n) {
    long long half;
    if (n == 0) return 1;
    half = power_of_two(n / 2);
    return (int)(half * half * (1 + n % 2) % MODULUS);
}

int main(void) {
    int cases, test;
    if (scanf("%d", &cases) != 1) return 2;
    for (test = 0; test < cases; test++) {
        int n;
        if (scanf("%d", &n) != 1) return 2;
        printf("%d\n", (power_of_two(n) + MODULUS - 1) % MODULUS);
    }
    return 0;
}
