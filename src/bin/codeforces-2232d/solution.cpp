// Codeforces 2232D: Magical Tiered Cake
// https://codeforces.com/contest/2232/problem/D
//
// Layer n needs exactly a_n layers above it, so first carry the other n - 1 - a_n smaller layers to
// the spare peg. Then move layer n. If no layer stayed behind, carry them onto it. Otherwise carry
// them back, and then carry all n - 1 layers onto it.
#include <iostream>
#include <vector>
using namespace std;

struct Move {
    int layer, from, to;
};

void carry(int n, int from, int to, int spare, const vector<int>& above, vector<Move>& moves) {
    if (n == 0) return;
    int aside = n - 1 - above[n - 1];
    carry(aside, from, spare, to, above, moves);
    moves.push_back({n, from, to});
    if (above[n - 1] == 0) {
        carry(aside, spare, to, from, above, moves);
    } else {
        carry(aside, spare, from, to, above, moves);
        carry(n - 1, from, to, spare, above, moves);
    }
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int tests;
    cin >> tests;
    while (tests--) {
        int n;
        cin >> n;
        vector<int> above(n);
        bool is_possible = true;
        for (int i = 0; i < n; i++) {
            cin >> above[i];
            // Layer i + 1 has only i smaller layers.
            if (above[i] > i) is_possible = false;
        }
        if (!is_possible) {
            cout << "NO\n";
            continue;
        }
        vector<Move> moves;
        carry(n, 1, 3, 2, above, moves);
        cout << "YES\n" << moves.size() << '\n';
        for (const Move& step : moves) {
            cout << step.layer << ' ' << step.from << ' ' << step.to << '\n';
        }
    }
}
