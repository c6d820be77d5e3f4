// Nowcoder NC201839: 牛牛的汉诺塔
// https://ac.nowcoder.com/acm/problem/201839
//
// moves[x][y] counts the moves from peg x to peg y in a transfer from A to C. With one more disk,
// the old tower first goes from A to B: that is the old transfer with B and C swapped. Then the new
// disk moves, and the old tower goes from B to C: that is the old transfer with A and B swapped.
#include <array>
#include <iostream>
using namespace std;

const int SWAP_BC[3] = {0, 2, 1}, SWAP_AB[3] = {1, 0, 2};

int main() {
    int n;
    cin >> n;
    array<array<long long, 3>, 3> moves = {};
    for (int disk = 1; disk <= n; disk++) {
        auto old = moves;
        for (int x = 0; x < 3; x++) {
            for (int y = 0; y < 3; y++) {
                moves[x][y] = old[SWAP_BC[x]][SWAP_BC[y]] + old[SWAP_AB[x]][SWAP_AB[y]];
            }
        }
        moves[0][2]++;
    }
    for (int x = 0; x < 3; x++) {
        for (int y = 0; y < 3; y++) {
            if (x != y) cout << "ABC"[x] << "->" << "ABC"[y] << ':' << moves[x][y] << '\n';
        }
    }
    cout << "SUM:" << (1LL << n) - 1 << '\n';
}
