// Kattis thathanoi: That's One Hanoi-ed Teacher
// https://open.kattis.com/problems/thathanoi
//
// Go from the largest disk down. The largest disk must be on the start peg or on the goal peg. If
// it is on the start peg, the smaller disks are on their way to the spare peg. If it is on the
// goal, they come from the spare peg. So the next disk has a start and a goal of its own.
//
// If disk d is still on its start peg, 2^(d-1) moves are ahead: its own, and those of the smaller
// disks that follow it. A disk on its spare peg gives `No`, and so does a pile that is out of
// order.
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
            swap(to, spare); // the smaller disks are on their way to the spare peg
        } else if (peg_of[disk] == to) {
            swap(from, spare); // the smaller disks come from the spare peg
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
