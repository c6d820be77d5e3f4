// Codeforces gym 105760 H: Lots of Towers of Hanoi
// https://codeforces.com/gym/105760/problem/H
//
// The statement calls the pegs towers. With b - 1 empty towers besides its target, a block of b
// disks moves in 2b - 1 moves: spread it out, move its largest disk, and collect it again. Park
// blocks of k - 1, k - 2, ..., 2 disks, each on a tower of its own. Then move the last disk to the
// end tower, and bring the blocks onto it in reverse order. That makes 2 (k - 1)^2 - 1 moves.
#include <iostream>
#include <vector>
using namespace std;

// Moves a block that has one disk more than there are empty towers.
void carry(int from, int to, const vector<int> &empty_towers) {
    for (int tower : empty_towers) cout << from << ' ' << tower << '\n';
    cout << from << ' ' << to << '\n';
    for (int i = (int)empty_towers.size() - 1; i >= 0; i--) {
        cout << empty_towers[i] << ' ' << to << '\n';
    }
}

int main() {
    ios::sync_with_stdio(false); // makes cin and cout faster
    int k, start, goal;
    cin >> k >> start >> goal;
    cout << 2 * (k - 1) * (k - 1) - 1 << '\n';

    vector<int> empty_towers = {goal}, parked;
    for (int tower = 1; tower <= k; tower++) {
        if (tower != start && tower != goal) empty_towers.push_back(tower);
    }
    while (empty_towers.size() > 1) {
        parked.push_back(empty_towers.back());
        empty_towers.pop_back();
        carry(start, parked.back(), empty_towers);
    }
    carry(start, goal, {});
    empty_towers = {start};
    while (!parked.empty()) {
        carry(parked.back(), goal, empty_towers);
        empty_towers.push_back(parked.back());
        parked.pop_back();
    }
}
