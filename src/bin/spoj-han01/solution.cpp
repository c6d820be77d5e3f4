// SPOJ HAN01: Ha-noi!
// https://www.spoj.com/problems/HAN01/
//
// Go from the largest disk down. A transfer of the disks 1 to d has 2^d - 1 moves, and disk d makes
// the middle one, move 2^(d-1). Before that move, the smaller disks are on their way to the spare
// peg. After it, they come from there. The goal is peg 2.
#include <iostream>
#include <utility>
#include <vector>
using namespace std;

int main() {
    ios::sync_with_stdio(false); // makes cin and cout faster
    cin.tie(nullptr);
    int tests;
    cin >> tests;
    while (tests--) {
        int n;
        long long k;
        cin >> n >> k;
        vector<int> piles[4];
        int from = 1, to = 2, spare = 3;
        for (int disk = n; disk >= 1; disk--) {
            long long middle = 1LL << (disk - 1);
            if (k < middle) {
                piles[from].push_back(disk);
                swap(to, spare); // the smaller disks are on their way to the spare peg
            } else {
                piles[to].push_back(disk);
                swap(from, spare); // the smaller disks come from the spare peg
                k -= middle;
            }
        }
        for (int peg = 1; peg <= 3; peg++) {
            cout << peg << ':';
            for (int disk : piles[peg]) cout << (disk == piles[peg][0] ? ' ' : '|') << disk;
            cout << '\n';
        }
    }
}
