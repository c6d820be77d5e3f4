// SPOJ VIENTIAN: Tower of Vientiane
// https://www.spoj.com/problems/VIENTIAN/
//
// Count the fewest moves for n disks from rod a to rod b, where c is the spare rod. The largest
// disk goes straight from a to b, while the others travel twice. Or it goes by way of c, while the
// others travel three times. A plan that needs a forbidden move costs infinity.
#include <algorithm>
#include <iostream>
#include <string>
using namespace std;

// It is above 3^39, the largest answer. And 3 * INF + 2 must not overflow.
const unsigned long long INF = 5000000000000000000ULL;

unsigned long long dp[40][3][3];

int main() {
    ios::sync_with_stdio(false); // makes cin and cout faster
    cin.tie(nullptr);
    int tests;
    cin >> tests;
    while (tests--) {
        string allowed[3];
        int n;
        cin >> allowed[0] >> allowed[1] >> allowed[2] >> n;
        for (int i = 1; i <= n; i++) {
            const auto &smaller = dp[i - 1];
            for (int a = 0; a < 3; a++) {
                for (int b = 0; b < 3; b++) {
                    if (a == b) continue;
                    // The rods are 0, 1 and 2, and 0 + 1 + 2 = 3.
                    // So `3 - a - b` is the remaining rod.
                    int c = 3 - a - b;
                    unsigned long long best = INF;
                    if (allowed[a][b] == '1') {
                        best = min(best, smaller[a][c] + 1 + smaller[c][b]);
                    }
                    if (allowed[a][c] == '1' && allowed[c][b] == '1') {
                        best = min(best, 2 * smaller[a][b] + smaller[b][a] + 2);
                    }
                    dp[i][a][b] = best;
                }
            }
        }
        if (dp[n][0][2] == INF) {
            cout << "Epic Fail...\n";
        } else {
            cout << dp[n][0][2] << '\n';
        }
    }
}
