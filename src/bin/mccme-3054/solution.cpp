// mccme 3054: Сортирующие башни
// https://informatics.msk.ru/mod/statements/view.php?chapterid=3054
//
// Put the disks on their goals one by one, from the largest down. To move a disk, first bring every
// smaller disk to the spare peg. A disk that is already where it should be costs nothing.
#include <iostream>
#include <vector>
using namespace std;

vector<int> peg_of;

void bring(int disk, int to) {
    int from = peg_of[disk];
    if (from == to) return;
    // The pegs are 1, 2 and 3, and 1 + 2 + 3 = 6. So `6 - from - to` is the remaining peg.
    for (int smaller = disk - 1; smaller >= 1; smaller--) bring(smaller, 6 - from - to);
    cout << disk << ' ' << from << ' ' << to << '\n';
    peg_of[disk] = to;
}

int main() {
    int n;
    cin >> n;
    peg_of.assign(n + 1, 1);
    for (int disk = n; disk >= 1; disk--) bring(disk, disk % 2 == 1 ? 2 : 3);
}
