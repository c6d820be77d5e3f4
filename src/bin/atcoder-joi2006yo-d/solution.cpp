// AtCoder joi2006yo_d: JOI 2006 qualifier, problem 4
// https://atcoder.jp/contests/joi2006yo/tasks/joi2006yo_d
//
// All 3^n positions lie on one line, from all on A to all on C. A position's place on it is a
// number in base 3, in which cup 1 gives the highest digit. While a cup is on B, the later cups
// travel backwards, so their digits are mirrored. The answer is the distance to the nearer end.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n, most;
    cin >> n >> most;
    vector<int> tray_of(n + 1);
    for (int tray = 0; tray < 3; tray++) {
        int height, cup;
        cin >> height;
        for (int i = 0; i < height; i++) {
            cin >> cup;
            tray_of[cup] = tray;
        }
    }

    int place = 0, last_place = 0;
    bool is_mirrored = false;
    for (int cup = 1; cup <= n; cup++) {
        place = 3 * place + (is_mirrored ? 2 - tray_of[cup] : tray_of[cup]);
        last_place = 3 * last_place + 2;
        if (tray_of[cup] == 1) is_mirrored = !is_mirrored;
    }
    int moves = min(place, last_place - place);
    cout << (moves <= most ? moves : -1) << '\n';
}
