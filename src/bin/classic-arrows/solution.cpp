// Classic: Arrows
//
// Carry n - 1 disks to the spare peg, move the largest, and carry the n - 1 onto it.
#include <iostream>
#include <map>
#include <sstream>
#include <string>
using namespace std;

// Carries the top n disks from peg `from` to peg `to`.
void carry(int n, const string &from, const string &to, const string &spare, ostream &out) {
    if (n == 0) return;
    carry(n - 1, from, spare, to, out);
    out << from << " --> " << to << "\n";
    carry(n - 1, spare, to, from, out);
}

// The same, but faster. Towers of 12 disks come again and again, so their text is made only once.
void carry_fast(int n, const string &from, const string &to, const string &spare,
                map<string, string> &cache, ostream &out) {
    if (n <= 12) {
        string &text = cache[from + " " + to];
        if (text.empty()) {
            ostringstream moves;
            carry(n, from, to, spare, moves);
            text = moves.str();
        }
        out << text;
        return;
    }
    carry_fast(n - 1, from, spare, to, cache, out);
    out << from << " --> " << to << "\n";
    carry_fast(n - 1, spare, to, from, cache, out);
}

int main() {
    ios::sync_with_stdio(false);
    int disks;
    cin >> disks;
    map<string, string> cache;
    carry_fast(disks, "A", "C", "B", cache, cout);
    return 0;
}
