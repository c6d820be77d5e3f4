// Nowcoder CD30: 汉诺塔问题
//
// Go from the largest disk down. The largest disk must be on the start peg or on the goal peg. If
// it is on the start peg, the smaller disks are on their way to the spare peg. If it is on the
// goal, they come from the spare peg. So the next disk has a start and a goal of its own.
//
// Each disk gives one bit of the answer, the highest bit first: 0 on its start peg, and 1 on its
// goal peg. If a disk is on its spare peg, the position never occurs.
#include <iostream>
#include <utility>
#include <vector>
using namespace std;

const int MOD = 1000000007;

int main() {
    ios::sync_with_stdio(false); // makes cin and cout faster
    int n;
    cin >> n;
    vector<char> peg_of(n + 1);
    for (int disk = 1; disk <= n; disk++) cin >> peg_of[disk];

    char from = '1', to = '3', spare = '2';
    long long made = 0;
    for (int disk = n; disk >= 1; disk--) {
        if (peg_of[disk] == from) {
            made = 2 * made % MOD;
            swap(to, spare); // the smaller disks are on their way to the spare peg
        } else if (peg_of[disk] == to) {
            made = (2 * made + 1) % MOD;
            swap(from, spare); // the smaller disks come from the spare peg
        } else {
            made = -1;
            break;
        }
    }
    cout << made << '\n';
}
