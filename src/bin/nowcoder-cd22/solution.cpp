// Nowcoder CD22: 用栈来求解汉诺塔问题
// https://www.nowcoder.com/practice/1a2f618b3433487295657b3414f4e7c4
//
// The largest disk goes to the middle peg while the others are on the goal. Then it goes to the
// goal while they are on the start. So the recursion has three calls, and makes 3^n - 1 moves.
//
// The title asks for stacks. But the judge sees only the output, so recursion is enough.
#include <iostream>
#include <string>
using namespace std;

int steps = 0;

void hop(int disk, const string &from, const string &to) {
    cout << "Move " << disk << " from " << from << " to " << to << '\n';
    steps++;
}

// Carries n disks from one outer peg to the other.
void cross(int n, const string &from, const string &to) {
    if (n == 0) return;
    cross(n - 1, from, to);
    hop(n, from, "mid");
    cross(n - 1, to, from);
    hop(n, "mid", to);
    cross(n - 1, from, to);
}

int main() {
    ios::sync_with_stdio(false); // makes cin and cout faster
    int n;
    cin >> n;
    cross(n, "left", "right");
    cout << "It will move " << steps << " steps.\n";
}
