// NYOJ 89: 汉诺塔(二)
// http://acm.nyist.edu.cn/JudgeOnline/problem.php?pid=89
//
// Gather the disks on peg 3, from the largest down. If disk d is not on its goal, the smaller disks
// must first gather on the spare peg, so that peg is their goal. Then disk d makes one move, and
// the tower of d - 1 disks follows in 2^(d-1) - 1 moves. Together that is
// 1 + (2^(d-1) - 1) = 2^(d-1) moves.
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
                // The pegs are 1, 2 and 3, and 1 + 2 + 3 = 6.
                // So `6 - peg_of[disk] - goal` is the remaining peg.
                goal = 6 - peg_of[disk] - goal;
            }
        }
        cout << moves << '\n';
    }
}
