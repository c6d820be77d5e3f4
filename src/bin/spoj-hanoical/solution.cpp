// SPOJ HANOICAL: Hanoi Calls
// https://www.spoj.com/problems/HANOICAL/
//
// The largest misplaced disk has two plans. It goes straight, while the smaller disks wait on the
// third peg. Or it goes by way of the third peg, while they cross over as a tower.
//
// This solution prints the cheaper plan, which is the true minimum. Some public solutions try only
// the first plan, and we do not know whether the judge's data tells the two apart.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

// The fewest moves that gather disks 1 to n on peg `to`.
long long gather(const vector<int> &peg_of, int n, int to) {
    if (n == 0) return 0;
    if (peg_of[n] == to) return gather(peg_of, n - 1, to);
    return gather(peg_of, n - 1, 6 - peg_of[n] - to) + (1LL << (n - 1));
}

long long fewest_moves(const vector<int> &start, const vector<int> &goal, int n) {
    while (n > 0 && start[n] == goal[n]) n--;
    if (n == 0) return 0;
    int from = start[n], to = goal[n], third = 6 - from - to;
    long long straight = gather(start, n - 1, third) + 1 + gather(goal, n - 1, third);
    long long crossing = (1LL << (n - 1)) - 1;
    long long detour = gather(start, n - 1, to) + 1 + crossing + 1 + gather(goal, n - 1, from);
    return min(straight, detour);
}

int main() {
    int n;
    while (cin >> n && n != 0) {
        vector<int> start(n + 1), goal(n + 1);
        for (int disk = 1; disk <= n; disk++) cin >> start[disk];
        for (int disk = 1; disk <= n; disk++) cin >> goal[disk];
        cout << fewest_moves(start, goal, n) << '\n';
    }
}
