// Luogu P1242: 新汉诺塔
// https://www.luogu.com.cn/problem/P1242
//
// Put the disks on their goals one by one, from the largest down. To move a disk, first bring every
// smaller disk to the spare peg. There is one exception: for the largest misplaced disk, it can be
// shorter to go by way of the spare peg. The smaller disks then wait on its goal for the first hop,
// and cross over to its start for the second. So count both plans first. On a tie, it goes
// straight.
//
// To count, gather the smaller disks from the largest down. A misplaced disk d makes one move, and
// the tower of d - 1 disks follows in 2^(d-1) - 1 moves. Together that is
// 1 + (2^(d-1) - 1) = 2^(d-1) moves.
#include <iostream>
#include <vector>
using namespace std;

vector<int> peg_of; // the pegs A, B and C are 0, 1 and 2
int moves = 0;

vector<int> read_position(int n) {
    vector<int> position(n + 1);
    for (int peg = 0; peg < 3; peg++) {
        int height, disk;
        cin >> height;
        for (int i = 0; i < height; i++) {
            cin >> disk;
            position[disk] = peg;
        }
    }
    return position;
}

// The fewest moves that gather disks 1 to n on peg `to`.
long long gather(const vector<int> &position, int n, int to) {
    if (n == 0) return 0;
    if (position[n] == to) return gather(position, n - 1, to);
    // The pegs are 0, 1 and 2, and 0 + 1 + 2 = 3. So `3 - position[n] - to` is the remaining peg.
    return gather(position, n - 1, 3 - position[n] - to) + (1LL << (n - 1));
}

// Takes a disk straight to peg `to`, after clearing its way.
void bring(int disk, int to) {
    int from = peg_of[disk];
    if (from == to) return;
    for (int smaller = disk - 1; smaller >= 1; smaller--) bring(smaller, 3 - from - to);
    cout << "move " << disk << " from " << "ABC"[from] << " to " << "ABC"[to] << '\n';
    peg_of[disk] = to;
    moves++;
}

int main() {
    int n;
    cin >> n;
    peg_of = read_position(n);
    vector<int> goal = read_position(n);

    while (n > 0 && peg_of[n] == goal[n]) n--;
    if (n > 0) {
        int from = peg_of[n], to = goal[n], spare = 3 - from - to;
        long long straight = gather(peg_of, n - 1, spare) + 1 + gather(goal, n - 1, spare);
        long long crossing = (1LL << (n - 1)) - 1;
        long long detour = gather(peg_of, n - 1, to) + 1 + crossing + 1 + gather(goal, n - 1, from);
        if (detour < straight) bring(n, spare);
    }
    for (int disk = n; disk >= 1; disk--) bring(disk, goal[disk]);
    cout << moves << '\n';
}
