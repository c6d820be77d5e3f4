// Kattis thathanoi: That's One Hanoi-ed Teacher
// https://open.kattis.com/problems/thathanoi
//
// Go from the largest disk down. If disk d is still on the start peg of its transfer, 2^(d-1)
// moves are ahead: its own, and those of the smaller disks that follow it. A disk on the spare peg
// gives `No`, and so does a pile that is out of order.
#include <algorithm>
#include <iostream>
#include <map>
#include <utility>
#include <vector>
using namespace std;

int main() {
    map<int, int> peg_of;
    bool occurs = true;
    for (int peg = 1; peg <= 3; peg++) {
        int height;
        cin >> height;
        vector<int> pile(height);
        for (int &disk : pile) {
            cin >> disk;
            peg_of[disk] = peg;
        }
        if (!is_sorted(pile.rbegin(), pile.rend())) occurs = false;
    }

    int from = 1, to = 3, spare = 2;
    long long moves_left = 0;
    for (int disk = (int)peg_of.size(); disk >= 1; disk--) {
        if (peg_of[disk] == from) {
            moves_left += 1LL << (disk - 1);
            swap(to, spare);
        } else if (peg_of[disk] == to) {
            swap(from, spare);
        } else {
            occurs = false;
        }
    }
    if (occurs) {
        cout << moves_left << '\n';
    } else {
        cout << "No\n";
    }
}
