// Jutge P93796: Towers of Hanoi
// https://jutge.org/problems/P93796_en
//
// Run the usual recursion on three real stacks. Show the start, and the new position after each
// move.
#include <iostream>
#include <string>
#include <vector>
using namespace std;

vector<int> piles[3];

void show() {
    for (int peg = 0; peg < 3; peg++) {
        cout << "ABC"[peg] << ':';
        for (int disk : piles[peg]) cout << ' ' << disk;
        cout << '\n';
    }
}

void carry(int n, int from, int to, int spare) {
    if (n == 0) return;
    carry(n - 1, from, spare, to);
    piles[from].pop_back();
    piles[to].push_back(n);
    cout << string(20, '-') << '\n';
    show();
    carry(n - 1, spare, to, from);
}

int main() {
    int n;
    cin >> n;
    for (int disk = n; disk >= 1; disk--) piles[0].push_back(disk);
    show();
    carry(n, 0, 2, 1);
}
