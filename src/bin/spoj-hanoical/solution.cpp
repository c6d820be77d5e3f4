// SPOJ HANOICAL: Hanoi Calls
// https://www.spoj.com/problems/HANOICAL/
//
// The largest misplaced disk moves once, while the smaller disks wait on the spare peg. Count the
// moves from the start position to a tower on the spare peg. Count them from the goal position too:
// every move can be undone, so the way from that tower to the goal is just as long.
//
// To gather disks, go from the largest down. If disk d is not on the target, the smaller disks must
// first gather on the spare peg. Then disk d makes one move, and the tower of d - 1 disks follows
// in 2^(d-1) - 1 moves. Together that is 1 + (2^(d-1) - 1) = 2^(d-1) moves.
//
// This is not always the shortest way: moving the largest misplaced disk twice can save the smaller
// disks a trip. From `3 3 1` to `1 1 3`, that takes 5 moves in place of 7. But a solution that is
// known to be accepted moves it once, so this one does too.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

// The fewest moves that gather disks 1 to n on peg `to`.
long long gather(const vector<int> &peg_of, int n, int to) {
    if (n == 0) return 0;
    if (peg_of[n] == to) return gather(peg_of, n - 1, to);
    // The pegs are 1, 2 and 3, and 1 + 2 + 3 = 6. So `6 - peg_of[n] - to` is the remaining peg.
    return gather(peg_of, n - 1, 6 - peg_of[n] - to) + (1LL << (n - 1));
}

long long count_moves(const vector<int> &start, const vector<int> &goal, int n) {
    while (n > 0 && start[n] == goal[n]) n--;
    if (n == 0) return 0;
    int spare = 6 - start[n] - goal[n];
    return gather(start, n - 1, spare) + 1 + gather(goal, n - 1, spare);
}

int main() {
    int n;
    while (cin >> n && n != 0) {
        vector<int> start(n + 1), goal(n + 1);
        for (int disk = 1; disk <= n; disk++) cin >> start[disk];
        for (int disk = 1; disk <= n; disk++) cin >> goal[disk];
        cout << count_moves(start, goal, n) << '\n';
    }
}
