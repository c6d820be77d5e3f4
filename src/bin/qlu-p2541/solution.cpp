// QLU P2541: 汉诺塔
// https://icpc.qlu.edu.cn/p/P2541
//
// Go from the largest disk down. A transfer of the disks 1 to d has 2^d - 1 moves, and disk d makes
// the middle one, move 2^(d-1). Before that move, the smaller disks are on their way to the spare
// peg. After it, they come from there.
#include <iostream>
#include <utility>
#include <vector>
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;
    vector<int> piles[3];
    int from = 0, to = 2, spare = 1;
    for (int disk = n; disk >= 1; disk--) {
        int middle = 1 << (disk - 1);
        if (k < middle) {
            piles[from].push_back(disk);
            swap(to, spare); // the smaller disks are on their way to the spare peg
        } else {
            piles[to].push_back(disk);
            swap(from, spare); // the smaller disks come from the spare peg
            k -= middle;
        }
    }
    for (const auto &pile : piles) {
        cout << pile.size();
        for (int disk : pile) cout << ' ' << disk;
        cout << '\n';
    }
}
