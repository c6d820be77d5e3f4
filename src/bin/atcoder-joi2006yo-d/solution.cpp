// AtCoder joi2006yo_d: JOI 2006 qualifier, problem 4
// https://atcoder.jp/contests/joi2006yo/tasks/joi2006yo_d
//
// Cup 1 acts as the largest disk. With moves between neighbours only, the shortest way from all on
// A to all on C passes through all 3^n positions. So no move skips a place on it, and they lie on
// one line. For two cups:
//
//   place   0  1  2  3  4  5  6  7  8
//   cup 1   A  A  A  B  B  B  C  C  C
//   cup 2   A  B  C  C  B  A  A  B  C
//
// A position's place is a number in base 3. Cup 1 gives the highest digit: 0 on A, 1 on B, 2 on C.
// While a cup is on B, the later cups travel backwards. So their digits are mirrored: digit d
// becomes 2 - d. The answer is the distance to the nearer end of the line.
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
