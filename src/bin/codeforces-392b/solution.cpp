// Codeforces 392B: Tower of Hanoi
// https://codeforces.com/problemset/problem/392/B
//
// dp[n][a][b] is the least cost of carrying n disks from rod a to rod b. Let c be the spare rod.
// The largest disk goes straight from a to b, while the others travel twice. Or it goes by way of
// c, while the others travel three times. Take the cheaper plan.
#include <algorithm>
#include <iostream>
using namespace std;

long long price[3][3], dp[41][3][3];

int main() {
    for (auto &row : price) {
        for (auto &entry : row) cin >> entry;
    }
    int n;
    cin >> n;
    for (int i = 1; i <= n; i++) {
        const auto &smaller = dp[i - 1];
        for (int a = 0; a < 3; a++) {
            for (int b = 0; b < 3; b++) {
                if (a == b) continue;
                // The rods are 0, 1 and 2, and 0 + 1 + 2 = 3. So `3 - a - b` is the remaining rod.
                int c = 3 - a - b;
                long long straight = smaller[a][c] + price[a][b] + smaller[c][b];
                long long detour = 2 * smaller[a][b] + smaller[b][a] + price[a][c] + price[c][b];
                dp[i][a][b] = min(straight, detour);
            }
        }
    }
    cout << dp[n][0][2] << '\n';
}
