// Kattis endoftheworld: The End of the World
// https://open.kattis.com/problems/endoftheworld
//
// Gather the disks on B, from the largest down. A disk d that is not on its goal costs 2^(d-1)
// moves, and the third peg becomes the goal of the smaller disks.
#include <iostream>
#include <string>
using namespace std;

int main() {
    string pegs;
    while (cin >> pegs && pegs != "X") {
        int goal = 1; // the pegs A, B and C are 0, 1 and 2
        long long moves = 0;
        for (int disk = (int)pegs.size(); disk >= 1; disk--) {
            int peg = pegs[disk - 1] - 'A';
            if (peg != goal) {
                moves += 1LL << (disk - 1);
                goal = 3 - peg - goal;
            }
        }
        cout << moves << '\n';
    }
}
