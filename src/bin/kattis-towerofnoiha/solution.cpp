// Kattis towerofnoiha: Tower of noiHa
// https://open.kattis.com/problems/towerofnoiha
//
// Call the bottom disk of the lifted pile X. If X covers no smaller disk, the position is legal.
// Otherwise the smaller disks under X are stuck, and the other disks smaller than X are free.
//
// X must leave, to rod 1 or rod 2. For that, the free disks gather on the other of those two rods.
// After that the position is legal, and all disks gather on rod 3.
//
// There is one optional first step: stack the free disks on X, and take the smallest disk on rod 2
// that is larger than X. Move it to the empty rod 1. Why can that help? That disk must leave rod 2
// anyway. Later, all smaller disks would have to get out of its way. Now only the free ones do,
// because the stuck ones are hidden under X.
//
// Try with and without this step. With the two rods for X, that makes four plans, and each takes
// O(n). We have no proof that these four are enough. A search of all moves finds nothing shorter
// for small n.
#include <algorithm>
#include <iostream>
#include <numeric>
#include <string>
#include <utility>
#include <vector>
using namespace std;

// The disks are 0 to n - 1, the smallest first.
struct Plan {
    vector<int> rod_of;
    vector<int> moves; // moves[i] says how often 2^i occurs in the number of moves

    void move_disk(int disk, int rod) {
        rod_of[disk] = rod;
        moves[0]++;
    }

    // Gathers these disks on a rod, as if no other disks were there.
    void gather(const vector<int> &disks, int rod) {
        int target = rod;
        for (int i = (int)disks.size() - 1; i >= 0; i--) {
            if (rod_of[disks[i]] != target) {
                moves[i]++;
                // The rods are 1, 2 and 3, and 1 + 2 + 3 = 6.
                // So `6 - rod_of[disks[i]] - target` is the remaining rod.
                target = 6 - rod_of[disks[i]] - target;
            }
            rod_of[disks[i]] = rod;
        }
    }

    // Gathers all disks on rod 3. Returns the total in binary, with leading zeros.
    string finish() {
        vector<int> disks(rod_of.size());
        iota(disks.begin(), disks.end(), 0);
        gather(disks, 3);
        string bits;
        int carry = 0;
        for (int times : moves) {
            carry += times;
            bits += char('0' + carry % 2);
            carry /= 2;
        }
        return string(bits.rbegin(), bits.rend());
    }
};

// The rod of each disk after k moves. Each bit of k says whether its disk has moved.
vector<int> position_after(int n, string k) {
    reverse(k.begin(), k.end());
    k.resize(n, '0');
    vector<int> rod_of(n);
    int from = 1, to = 3, spare = 2;
    for (int disk = n - 1; disk >= 0; disk--) {
        if (k[disk] == '0') {
            rod_of[disk] = from;
            swap(to, spare); // the smaller disks are on their way to the spare rod
        } else {
            rod_of[disk] = to;
            swap(from, spare); // the smaller disks come from the spare rod
        }
    }
    return rod_of;
}

string fewest_moves(const vector<int> &before_lift) {
    int n = (int)before_lift.size();
    Plan start = {before_lift, vector<int>(n + 2)};
    replace(start.rod_of.begin(), start.rod_of.end(), 1, 3);

    int x = n - 1;
    while (x > 0 && before_lift[x] != 1) x--;
    vector<int> free_disks;
    for (int disk = 0; disk < x; disk++) {
        if (before_lift[disk] != 3) free_disks.push_back(disk);
    }
    bool is_legal = (int)free_disks.size() == x; // all x smaller disks are free
    if (is_legal) return start.finish();

    vector<Plan> openings = {start};
    int next_on_rod_2 = x;
    while (next_on_rod_2 < n && before_lift[next_on_rod_2] != 2) next_on_rod_2++;
    if (next_on_rod_2 < n) {
        Plan plan = start;
        plan.gather(free_disks, 3);
        plan.move_disk(next_on_rod_2, 1);
        openings.push_back(plan);
    }

    vector<string> totals;
    for (const Plan &opening : openings) {
        for (int rod = 1; rod <= 2; rod++) {
            Plan plan = opening;
            int other_rod = rod == 1 ? 2 : 1;
            plan.gather(free_disks, other_rod);
            plan.move_disk(x, rod);
            totals.push_back(plan.finish());
        }
    }
    // The totals are equally long, so they compare like numbers.
    return *min_element(totals.begin(), totals.end());
}

int main() {
    int n;
    string k;
    cin >> n >> k;
    string bits = fewest_moves(position_after(n, k));
    cout << bits.substr(min(bits.find('1'), bits.size() - 1)) << '\n';
}
