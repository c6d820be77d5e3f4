// CSES 2165: Tower of Hanoi
// https://cses.fi/problemset/task/2165
//
// Carry n - 1 disks to the spare peg, move the largest, and carry the n - 1 onto it.
#include <iostream>
#include <string>
using namespace std;

// Carries the top n disks from peg `from` to peg `to`.
void carry(int n, const string &from, const string &to, const string &spare, ostream &out) {
    if (n == 0) return;
    carry(n - 1, from, spare, to, out);
    out << from << " " << to << "\n";
    carry(n - 1, spare, to, from, out);
}

int main() {
    ios::sync_with_stdio(false);
    int disks;
    cin >> disks;
    long long total = (1LL << disks) - 1;
    cout << total << "\n";
    carry(disks, "1", "3", "2", cout);
    return 0;
}
