// AtCoder code_formula_2014_final_g: ノイハの塔
// https://atcoder.jp/contests/code-formula-2014-final/tasks/code_formula_2014_final_g
//
// This is quicksort on stacks. Split a block of disks between the two other pegs: the larger half
// goes to one, and the smaller half to the other. Then sort the larger half onto peg 3, and the
// smaller half on top of it. Each disk takes part in about log2(n) splits, so 10000 disks take
// about 140,000 moves.
#include <iostream>
#include <utility>
#include <vector>
using namespace std;

const int GOAL = 3;

vector<int> piles[4];
vector<pair<int, int>> moves;

void move_top(int from, int to) {
    piles[to].push_back(piles[from].back());
    piles[from].pop_back();
    moves.emplace_back(from, to);
}

// Sorts the disks `low` to `high`, which lie on top of peg `from`, onto the goal.
void quicksort(int from, int low, int high) {
    if (low == high) {
        if (from != GOAL) move_top(from, GOAL);
        return;
    }
    int middle = (low + high) / 2;
    int for_large = from == GOAL ? 1 : GOAL;
    // The pegs are 1, 2 and 3, and 1 + 2 + 3 = 6. So `6 - from - for_large` is the remaining peg.
    int for_small = 6 - from - for_large;
    for (int i = low; i <= high; i++) {
        move_top(from, piles[from].back() > middle ? for_large : for_small);
    }
    quicksort(for_large, middle + 1, high);
    quicksort(for_small, low, middle);
}

int main() {
    ios::sync_with_stdio(false); // makes cin and cout faster
    int n;
    cin >> n;
    piles[1].resize(n);
    for (int &disk : piles[1]) cin >> disk;
    quicksort(1, 1, n);
    cout << moves.size() << '\n';
    for (auto hop : moves) cout << hop.first << ' ' << hop.second << '\n';
}
