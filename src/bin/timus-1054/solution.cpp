// Timus 1054: Tower of Hanoi
// https://acm.timus.ru/problem.aspx?space=1&num=1054
//
// Go from the largest disk down. If disk d is on the start peg, the smaller disks are on their way
// to the spare peg. If it is on the goal, they have made 2^(d-1) - 1 moves to the spare peg, and
// disk d has made one. That is 2^(d-1) moves, and they now come from the spare peg. If it is on the
// spare peg, the position never occurs.
#include <iostream>
#include <utility>
#include <vector>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<int> peg_of(n + 1);
    for (int disk = 1; disk <= n; disk++) cin >> peg_of[disk];

    int from = 1, to = 2, spare = 3;
    long long made = 0;
    for (int disk = n; disk >= 1; disk--) {
        if (peg_of[disk] == from) {
            swap(to, spare); // the smaller disks are on their way to the spare peg
        } else if (peg_of[disk] == to) {
            made += 1LL << (disk - 1);
            swap(from, spare); // the smaller disks come from the spare peg
        } else {
            made = -1;
            break;
        }
    }
    cout << made << '\n';
}
