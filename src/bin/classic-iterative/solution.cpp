// Classic: Without recursion
//
// Disk 1 makes every second move, and always goes round the pegs in one direction: A, B, C for
// even n, and A, C, B for odd n. Between two of its moves, only one other move is legal.
#include <iostream>
#include <vector>
using namespace std;

vector<int> piles[3];

void move_top(int from, int to) {
    int disk = piles[from].back();
    piles[from].pop_back();
    piles[to].push_back(disk);
    cout << disk << ' ' << "ABC"[from] << "->" << "ABC"[to] << '\n';
}

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    // Each pile stands on a floor that is wider than every disk.
    for (auto &pile : piles) pile.push_back(n + 1);
    for (int disk = n; disk >= 1; disk--) piles[0].push_back(disk);

    int direction = n % 2 == 0 ? 1 : 2;
    int smallest = 0; // the peg of disk 1
    for (long long step = 1; (int)piles[2].size() < n + 1; step++) {
        // The pegs 0, 1 and 2 add up to 3, so 3 minus two of them is the spare peg.
        int ahead = (smallest + direction) % 3, behind = 3 - smallest - ahead;
        if (step % 2 == 1) {
            move_top(smallest, ahead);
            smallest = ahead;
        } else if (piles[ahead].back() < piles[behind].back()) {
            move_top(ahead, behind);
        } else {
            move_top(behind, ahead);
        }
    }
}
