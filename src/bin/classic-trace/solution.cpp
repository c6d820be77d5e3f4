// Classic: Trace
//
// Carry n - 1 disks to the spare peg, move the largest, and carry the n - 1 onto it.
#include <iostream>
#include <string>
using namespace std;

long long step = 0;

// Carries the top n disks from peg `from` to peg `to`.
void carry(int n, const string &from, const string &to, const string &spare, ostream &out) {
    if (n == 0) return;
    carry(n - 1, from, spare, to, out);
    step++;
    out << step << ": " << n << " from " << from << " ——> " << to << " \n";
    carry(n - 1, spare, to, from, out);
}

int main() {
    ios::sync_with_stdio(false);
    int disks;
    cin >> disks;
    carry(disks, "A", "C", "B", cout);
    return 0;
}
