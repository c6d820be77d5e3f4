// Code360 981323: Tower of Hanoi
// https://www.naukri.com/code360/problems/tower-of-hanoi_981323
//
// Carry n - 1 disks to the spare peg, move the largest, and carry the n - 1 onto it.
#include <vector>
using namespace std;

void carry(int n, int from, int to, int spare, vector<vector<int>>& moves) {
    if (n == 0) return;
    carry(n - 1, from, spare, to, moves);
    moves.push_back({from, to});
    carry(n - 1, spare, to, from, moves);
}

vector<vector<int>> towerOfHanoi(int n) {
    vector<vector<int>> moves;
    carry(n, 1, 3, 2, moves);
    return moves;
}
