// NYOJ 89: 汉诺塔(二)
// http://acm.nyist.edu.cn/JudgeOnline/problem.php?pid=89
//
// Go from the largest disk down. A disk d that is not on its goal costs 2^(d-1) moves, and the
// third peg becomes the goal of the smaller disks.
#include <iostream>
#include <vector>
using namespace std;

int main() {
    int tests;
    cin >> tests;
    while (tests--) {
        int n;
        cin >> n;
        vector<int> peg_of(n + 1);
        for (int disk = 1; disk <= n; disk++) cin >> peg_of[disk];
        int goal = 3;
        long long moves = 0;
        for (int disk = n; disk >= 1; disk--) {
            if (peg_of[disk] != goal) {
                moves += 1LL << (disk - 1);
                goal = 6 - peg_of[disk] - goal;
            }
        }
        cout << moves << '\n';
    }
}
