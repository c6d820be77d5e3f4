// Codeforces 98D: Help Monks
// https://codeforces.com/problemset/problem/98/D
//
// A plain transfer moves each group of equal disks in one go. That reverses the bottom group, and
// keeps the order of the others, because they move an even number of times. So a plain transfer is
// right when the bottom group has one disk. Otherwise that group must move twice, by way of the
// spare pillar. A group with nothing above it saves a move, because its last disk can go straight.
#include <iostream>
#include <string>
#include <vector>
using namespace std;

vector<int> groups; // the number of disks of each size, from the bottom up
string lines;
int moves = 0;

void move_disks(int count, char from, char to) {
    for (int i = 0; i < count; i++) lines += {from, ' ', to, '\n'};
    moves += count;
}

// Both functions carry the group `bottom` and all groups above it.
void carry_plainly(size_t bottom, char from, char to, char spare) {
    if (bottom == groups.size()) return;
    carry_plainly(bottom + 1, from, spare, to);
    move_disks(groups[bottom], from, to);
    carry_plainly(bottom + 1, spare, to, from);
}

void carry_in_order(size_t bottom, char from, char to, char spare) {
    int count = groups[bottom];
    if (count == 1) {
        carry_plainly(bottom, from, to, spare);
    } else if (bottom + 1 == groups.size()) {
        move_disks(count - 1, from, spare);
        move_disks(1, from, to);
        move_disks(count - 1, spare, to);
    } else {
        carry_plainly(bottom + 1, from, to, spare);
        move_disks(count, from, spare);
        carry_plainly(bottom + 1, to, from, spare);
        move_disks(count, spare, to);
        carry_in_order(bottom + 1, from, to, spare);
    }
}

int main() {
    int n;
    cin >> n;
    vector<int> diameters(n);
    for (int i = 0; i < n; i++) {
        cin >> diameters[i];
        if (i == 0 || diameters[i] != diameters[i - 1]) groups.push_back(0);
        groups.back()++;
    }
    carry_in_order(0, '1', '3', '2');
    cout << moves << '\n' << lines;
}
