// Classic: The recursion
//
// The largest disk can move only while all the others wait on the spare peg. Carrying those n - 1
// disks is the same puzzle, one disk smaller, so the function calls itself.
#include <iostream>
using namespace std;

// Carries the top n disks from peg `from` to peg `to`.
void carry(int n, char from, char to, char spare) {
    if (n == 0) return;                             // the base case: nothing to do
    carry(n - 1, from, spare, to);                  // the smaller disks get out of the way
    cout << n << ' ' << from << "->" << to << '\n'; // the largest disk moves
    carry(n - 1, spare, to, from);                  // the smaller disks come back onto it
}

int main() {
    ios::sync_with_stdio(false); // makes cin and cout faster
    int disks;
    cin >> disks;
    carry(disks, 'A', 'B', 'C'); // the start, the goal and the spare peg
}
