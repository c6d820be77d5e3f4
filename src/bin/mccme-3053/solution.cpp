// mccme 3053: Несправедливые башни
// https://informatics.msk.ru/mod/statements/view.php?chapterid=3053
//
// Disk 1 is always on peg 1 or on peg 3, so no other disk can go straight between those two. They
// all go by way of peg 2, and the recursion has three calls. Only disk 1 jumps straight.
#include <iostream>
using namespace std;

// Carries n disks from one outer peg to the other.
void cross(int n, int from, int to) {
    if (n == 1) {
        cout << "1 " << from << ' ' << to << '\n';
        return;
    }
    cross(n - 1, from, to);
    cout << n << ' ' << from << " 2\n";
    cross(n - 1, to, from);
    cout << n << " 2 " << to << '\n';
    cross(n - 1, from, to);
}

int main() {
    ios::sync_with_stdio(false); // makes cin and cout faster
    int n;
    cin >> n;
    cross(n, 1, 3);
}
