// Eolymp 2170: Repair in Hanoi
// https://basecamp.eolymp.com/en/problems/2170
//
// The largest disk goes to the middle peg while the others are on the goal. Then it goes to the
// goal while they are on the start. So the recursion has three calls.
#include <iostream>
using namespace std;

// Carries n disks from one outer peg to the other.
void cross(int n, int from, int to) {
    if (n == 0) return;
    cross(n - 1, from, to);
    cout << n << ' ' << from << " 2\n";
    cross(n - 1, to, from);
    cout << n << " 2 " << to << '\n';
    cross(n - 1, from, to);
}

int main() {
    int n;
    cin >> n;
    cross(n, 1, 3);
}
