// KOISTUDY 606: The Tower of Hanoi II
// http://koistudy.net/?mid=prob_page&NO=606
//
// The largest disk goes to the middle peg while the others are on the goal. Then it goes to the
// goal while they are on the start. So the recursion has three calls, and makes 3^n - 1 moves.
#include <iostream>
using namespace std;

int moves = 0;

void hop(int disk, char from, char to) {
    cout << disk << " : " << from << "->" << to << '\n';
    moves++;
}

// Carries n disks from one outer peg to the other.
void cross(int n, char from, char to) {
    if (n == 0) return;
    cross(n - 1, from, to);
    hop(n, from, 'B');
    cross(n - 1, to, from);
    hop(n, 'B', to);
    cross(n - 1, from, to);
}

int main() {
    ios::sync_with_stdio(false); // makes cin and cout faster
    int n;
    cin >> n;
    cross(n, 'A', 'C');
    cout << moves << '\n';
}
