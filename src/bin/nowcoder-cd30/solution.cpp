// Nowcoder CD30: 汉诺塔问题
//
// Go from the largest disk down. Each disk gives one bit of the answer, the highest bit first: 0
// on the start peg of its transfer, and 1 on the goal peg. If a disk is on the spare peg, the
// position never occurs.
#include <iostream>
#include <utility>
#include <vector>
using namespace std;

const int MOD = 1000000007;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<char> peg_of(n + 1);
    for (int disk = 1; disk <= n; disk++) cin >> peg_of[disk];

    char from = '1', to = '3', spare = '2';
    long long made = 0;
    for (int disk = n; disk >= 1; disk--) {
        if (peg_of[disk] == from) {
            made = 2 * made % MOD;
            swap(to, spare);
        } else if (peg_of[disk] == to) {
            made = (2 * made + 1) % MOD;
            swap(from, spare);
        } else {
            made = -1;
            break;
        }
    }
    cout << made << '\n';
}
