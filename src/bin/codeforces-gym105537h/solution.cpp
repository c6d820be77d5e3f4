// Codeforces gym 105537 H: Hanoi Towers Reloaded
// https://codeforces.com/gym/105537/problem/H
//
// With moves between neighbours only, the shortest way from all on rod 1 to all on rod 3 passes
// through all 3^n positions. So no move skips a place on it, and they lie on one line. For two
// disks:
//
//   place        0  1  2  3  4  5  6  7  8
//   large disk   1  1  1  2  2  2  3  3  3
//   small disk   1  2  3  3  2  1  1  2  3
//
// A position's place is a number in base 3, in which the largest disk gives the highest digit.
// While a disk is on rod 2, the smaller disks travel backwards. So their digits are mirrored: digit
// d becomes 2 - d.
//
// The answer is the difference of two places. The larger number need not have the larger remainder,
// so compare the digits first. Equally long lists of digits compare like numbers.
#include <iostream>
#include <utility>
#include <vector>
using namespace std;

const long long MOD = 998244353;

// Reads a position, and returns the digits of its place, the highest first.
vector<int> read_place(int n) {
    vector<int> rods(n), digits;
    for (int &rod : rods) cin >> rod;
    bool is_mirrored = false;
    for (int i = n - 1; i >= 0; i--) {
        digits.push_back(is_mirrored ? 3 - rods[i] : rods[i] - 1);
        if (rods[i] == 2) is_mirrored = !is_mirrored;
    }
    return digits;
}

long long value_mod(const vector<int> &digits) {
    long long value = 0;
    for (int digit : digits) value = (3 * value + digit) % MOD;
    return value;
}

int main() {
    ios::sync_with_stdio(false); // makes cin and cout faster
    cin.tie(nullptr);
    int tests;
    cin >> tests;
    while (tests--) {
        int n;
        cin >> n;
        vector<int> low = read_place(n);
        vector<int> high = read_place(n);
        if (high < low) swap(low, high);
        cout << (value_mod(high) - value_mod(low) + MOD) % MOD << '\n';
    }
}
