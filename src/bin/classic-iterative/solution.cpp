// Classic: Without recursion
//
// Disk 1 makes the moves 1, 3, 5, and so on. It always visits the pegs in the same order:
// A -> B -> C -> A for even n, and A -> C -> B -> A for odd n. Between two of its moves, only one
// other move is legal. Of the two other pegs, the smaller top disk goes onto the larger one, or
// onto the empty peg.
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
    ios::sync_with_stdio(false); // makes cin and cout faster
    int n;
    cin >> n;
    // Each pile stands on a floor that is wider than every disk.
    for (auto &pile : piles) pile.push_back(n + 1);
    for (int disk = n; disk >= 1; disk--) piles[0].push_back(disk);

    int direction = n % 2 == 0 ? 1 : 2; // two steps forward are one step back
    int smallest = 0; // the peg of disk 1
    for (long long step = 1; (int)piles[2].size() < n + 1; step++) {
        // The pegs are 0, 1 and 2, and 0 + 1 + 2 = 3.
        // So `3 - smallest - ahead` is the remaining peg.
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
