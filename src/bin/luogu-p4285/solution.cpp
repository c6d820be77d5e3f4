// Luogu P4285: 汉诺塔
// https://www.luogu.com.cn/problem/P4285
//
// For a tower on each peg, keep where it ends and after how many moves. A tower of one disk makes
// the best move from its peg. With a larger disk beneath it, the tower leaves, that disk takes the
// free peg, and the tower moves again. If it lands on the disk, all is done. If it comes back to
// the start, the disk hops once more, and the tower repeats its first trip.
//
// This is C++98, so it also builds on POJ, where the problem is number 3572.
#include <iostream>
#include <string>
using namespace std;

// A tower of `height` disks from peg `start` ends on the peg ends_on[height][start]. It gets there
// after moves[height][start] moves.
int ends_on[31][3];
long long moves[31][3];

int main() {
    int n;
    cin >> n;
    for (int i = 0; i < 6; i++) {
        string name;
        cin >> name;
        int from = name[0] - 'A', to = name[1] - 'A';
        if (moves[1][from] == 0) { // the best move from this peg comes first
            moves[1][from] = 1;
            ends_on[1][from] = to;
        }
    }
    for (int i = 2; i <= n; i++) {
        for (int start = 0; start < 3; start++) {
            int first = ends_on[i - 1][start], second = ends_on[i - 1][first];
            moves[i][start] = moves[i - 1][start] + 1 + moves[i - 1][first];
            ends_on[i][start] = second;
            if (second == start) {
                moves[i][start] += 1 + moves[i - 1][start];
                ends_on[i][start] = first;
            }
        }
    }
    cout << moves[n][0] << '\n';
    return 0;
}
