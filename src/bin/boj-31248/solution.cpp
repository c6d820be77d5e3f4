// Baekjoon 31248: 3+1 하노이 탑
// https://www.acmicpc.net/problem/31248
//
// No disk may leave D, so the largest must arrive first, and D is no place to park. Carry the top n
// - 2 disks aside on the three usual pegs. The two largest then reach D in three moves. Repeat this
// from where the others now stand. So f(n) = (2^(n-2) - 1) + 3 + f(n-2).
#include <iostream>
using namespace std;

int fewest_moves(int n) {
    if (n <= 1) return n;
    return (1 << (n - 2)) - 1 + 3 + fewest_moves(n - 2);
}

// The usual puzzle, on three pegs.
void carry(int n, char from, char to, char spare) {
    if (n == 0) return;
    carry(n - 1, from, spare, to);
    cout << from << ' ' << to << '\n';
    carry(n - 1, spare, to, from);
}

// Takes the tower of n disks from peg `from` to D. The pegs `aside` and `spare` are empty.
void finish(int n, char from, char aside, char spare) {
    if (n == 0) return;
    if (n == 1) {
        cout << from << " D\n";
        return;
    }
    carry(n - 2, from, aside, spare);
    cout << from << ' ' << spare << '\n';
    cout << from << " D\n";
    cout << spare << " D\n";
    finish(n - 2, aside, from, spare);
}

int main() {
    ios::sync_with_stdio(false); // makes cin and cout faster
    int n;
    cin >> n;
    cout << fewest_moves(n) << '\n';
    finish(n, 'A', 'C', 'B');
}
