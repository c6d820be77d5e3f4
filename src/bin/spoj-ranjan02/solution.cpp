// SPOJ RANJAN02: Tower Of Hanoi - Revisited
// https://www.spoj.com/problems/RANJAN02/
//
// The largest disk goes to the middle peg while the others are on the goal. Then it goes to the
// goal while they are on the start. So they cross three times: f(n) = 3 f(n-1) + 2 = 3^n - 1.
#include <iostream>
using namespace std;

int main() {
    int tests;
    cin >> tests;
    while (tests--) {
        int n;
        cin >> n;
        long long moves = 0;
        for (int disk = 1; disk <= n; disk++) moves = 3 * moves + 2;
        cout << moves << '\n';
    }
}
