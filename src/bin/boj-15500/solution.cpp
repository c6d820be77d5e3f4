// Baekjoon 15500: 이상한 하노이 탑
// https://www.acmicpc.net/problem/15500
//
// This is selection sort. The largest disk that is not yet on peg 3 lies on peg 1 or peg 2. Move
// the disks above it to the other of those two pegs, and then move it to peg 3. That takes at most
// 7626 moves.
#include <algorithm>
#include <iostream>
#include <utility>
#include <vector>
using namespace std;

vector<int> piles[4];
vector<pair<int, int>> moves;

void move_top(int from, int to) {
    piles[to].push_back(piles[from].back());
    piles[from].pop_back();
    moves.emplace_back(from, to);
}

int main() {
    int n;
    cin >> n;
    piles[1].resize(n);
    for (int &disk : piles[1]) cin >> disk;
    for (int largest = n; largest >= 1; largest--) {
        int from = count(piles[1].begin(), piles[1].end(), largest) > 0 ? 1 : 2;
        int other = from == 1 ? 2 : 1;
        while (piles[from].back() != largest) move_top(from, other);
        move_top(from, 3);
    }
    cout << moves.size() << '\n';
    for (auto hop : moves) cout << hop.first << ' ' << hop.second << '\n';
}
