// SPOJ RANJAN02: Tower Of Hanoi - Revisited
// https://www.spoj.com/problems/RANJAN02/
//
// The largest disk needs two hops, and for each hop the others must stand on the far peg. So they
// cross three times: f(n) = 3 f(n-1) + 2 = 3^n - 1.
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
