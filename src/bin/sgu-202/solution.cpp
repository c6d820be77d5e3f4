// SGU 202: The Towers of Hanoi Revisited
// https://codeforces.com/problemsets/acmsguru/problem/99999/202
//
// This is the Frame-Stewart method. Park k small disks on a spare peg, using all m pegs. Carry the
// others without that peg, and bring the k disks back. Dynamic programming (DP) finds the best k
// for each n and m:
//   f(n, m) = the least of 2 f(k, m) + f(n-k, m-1)
// Playing the moves on real stacks tells what each disk lands on.
#include <iostream>
#include <vector>
using namespace std;

const long long INF = 1LL << 60;

// By the number of disks, and then by the number of pegs.
long long fewest[65][66];
int best_parked[65][66];
vector<int> piles[66];

void move_top(int from, int to) {
    int disk = piles[from].back();
    cout << "move " << disk << " from " << from << " to " << to;
    if (!piles[to].empty()) cout << " atop " << piles[to].back();
    cout << '\n';
    piles[from].pop_back();
    piles[to].push_back(disk);
}

void carry(int n, int from, int to, vector<int> spares) {
    if (n == 1) {
        move_top(from, to);
        return;
    }
    int parked = best_parked[n][spares.size() + 2], park = spares.back();
    // Park the small disks. For them, `to` is a spare peg.
    spares.back() = to;
    carry(parked, from, park, spares);
    // Carry the others, without the parking peg.
    spares.pop_back();
    carry(n - parked, from, to, spares);
    // Bring the small disks back. Now `from` is a spare peg.
    spares.push_back(from);
    carry(parked, park, to, spares);
}

int main() {
    ios::sync_with_stdio(false); // makes cin and cout faster
    int n, m;
    cin >> n >> m;
    for (int pegs = 2; pegs <= m; pegs++) {
        fewest[1][pegs] = 1;
        for (int disks = 2; disks <= n; disks++) {
            fewest[disks][pegs] = INF; // with two pegs, only one disk can be carried
            for (int k = 1; k < disks && pegs > 2; k++) {
                long long moves = 2 * fewest[k][pegs] + fewest[disks - k][pegs - 1];
                if (moves < fewest[disks][pegs]) {
                    fewest[disks][pegs] = moves;
                    best_parked[disks][pegs] = k;
                }
            }
        }
    }

    for (int disk = n; disk >= 1; disk--) piles[1].push_back(disk);
    vector<int> spares;
    for (int peg = 2; peg < m; peg++) spares.push_back(peg);
    cout << fewest[n][m] << '\n';
    carry(n, 1, m, spares);
}
