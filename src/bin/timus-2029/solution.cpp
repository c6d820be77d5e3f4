// Timus 2029: Towers of Hanoi Strike Back
// https://acm.timus.ru/problem.aspx?space=1&num=2029
//
// Every move can be undone, so count the way back: gather the disks on A, from the largest down. A
// disk d that is not on its goal costs 2^(d-1) moves, and the third peg becomes the goal of the
// smaller disks. Every position can be reached, so the answer is never -1.
#include <iostream>
#include <string>
using namespace std;

int main() {
    int n;
    string pegs;
    cin >> n >> pegs;
    int goal = 0; // the pegs A, B and C are 0, 1 and 2
    long long moves = 0;
    for (int disk = n; disk >= 1; disk--) {
        int peg = pegs[disk - 1] - 'A';
        if (peg != goal) {
            moves += 1LL << (disk - 1);
            goal = 3 - peg - goal;
        }
    }
    cout << moves << '\n';
}
