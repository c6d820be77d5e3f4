// Codeforces gym 102297 G: Towers of Hanoi Grid
// https://codeforces.com/gym/102297/problem/G
//
// Every disk makes 2 (n - 1) moves, whichever way it takes. The largest disk must arrive first, so
// the d - 1 others wait on the grid, and its path must stay free. A path along the edge leaves
// (n - 1)^2 pegs for them.
#include <iostream>
using namespace std;

int main() {
    ios::sync_with_stdio(false); // makes cin and cout faster
    cin.tie(nullptr);
    int tests;
    cin >> tests;
    for (int test = 1; test <= tests; test++) {
        int d, n;
        cin >> d >> n;
        cout << "Grid #" << test << ": ";
        if (d - 1 <= (n - 1) * (n - 1)) {
            cout << d * 2 * (n - 1) << "\n\n";
        } else {
            cout << "impossible\n\n";
        }
    }
}
