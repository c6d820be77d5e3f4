// ZeroJudge h664: 河內塔
// https://zerojudge.tw/ShowProblem?problemid=h664
//
// Disk 1 makes every odd move. Remove those moves, and the same puzzle is left without that disk.
// So the lowest 1 bit of k tells which disk moves, whatever n is.
#include <iostream>
using namespace std;

int main() {
    ios::sync_with_stdio(false); // makes cin and cout faster
    cin.tie(nullptr);
    int tests;
    cin >> tests;
    while (tests--) {
        int n, k;
        cin >> n >> k;
        int disk = 1;
        for (; k % 2 == 0; k /= 2) disk++;
        cout << disk << '\n';
    }
}
