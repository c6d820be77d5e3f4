// TIOJ 1356: Tower of Hanoi through the middle peg
// https://tioj.ck.tp.edu.tw/problems/1356
//
// The largest disk goes to the middle peg while the others are on the goal. Then it goes to the
// goal while they are on the start. So the recursion has three calls.
#include <iostream>
using namespace std;

int step = 0;

void hop(int from, int to) {
    cout << '#' << ++step << " : move the dish from #" << from << " to #" << to << '\n';
}

// Carries n disks from one outer peg to the other.
void cross(int n, int from, int to) {
    if (n == 0) return;
    cross(n - 1, from, to);
    hop(from, 2);
    cross(n - 1, to, from);
    hop(2, to);
    cross(n - 1, from, to);
}

int main() {
    ios::sync_with_stdio(false); // makes cin and cout faster
    int n;
    cin >> n;
    cross(n, 1, 3);
}
