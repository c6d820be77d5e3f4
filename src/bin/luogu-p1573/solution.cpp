// Luogu P1573: 栈的操作
// https://www.luogu.com.cn/problem/P1573
//
// This is the Frame-Stewart method for four pegs. Park some small disks using all four pegs, carry
// the others on three pegs, and bring the small ones back. With the best split, the counts are 1,
// 3, 5, 9, 13, 17, 25. Their differences are 1, 2, 2, 4, 4, 4, 8: the difference 2^k occurs k + 1
// times.
//
// Why? One more disk joins either the carried disks or the parked ones. Carried on three pegs,
// further disks cost 1, 2, 4, 8, ... moves. The parked disks travel twice, so there they cost twice
// the differences: 2, 4, 4, 8, 8, 8, ... Always take the cheapest cost that is left in the two
// lists. That gives 1, 2, 2, 4, 4, 4, and so on.
//
// Adding equal differences at once takes O(sqrt n).
#include <algorithm>
#include <iostream>
using namespace std;

const long long MOD = 1000007; // 10^6 + 7, not 10^9 + 7

int main() {
    long long n;
    cin >> n;
    long long moves = 0, difference = 1;
    for (long long k = 0; n > 0; k++) {
        long long times = min(n, k + 1);
        moves = (moves + times * difference) % MOD;
        difference = 2 * difference % MOD;
        n -= times;
    }
    cout << moves << '\n';
}
