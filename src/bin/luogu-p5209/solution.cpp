// Luogu P5209: [ZJOI2017] 汉诺塔
// https://www.luogu.com.cn/problem/P5209
//
// Look at one group of k equal disks. For it, all smaller disks act as one tower. A plain transfer
// of the group takes k moves and 2 trips of that tower, and reverses the group's order. Any other
// order needs extra moves and extra trips.
//
// A breadth-first search (BFS) makes a table of the fewest extra moves, for each order and each
// number of extra trips. A trip costs no move here, so it goes to the front of the queue. That is
// called a 0-1 BFS.
//
// Dynamic programming (DP) goes from the largest size down. Its state m is the number of transfers
// that the current size makes. Each trip of the tower is a transfer for the next size, so that size
// makes 2m transfers, and one more for each extra trip. An extra trip costs as much as a plain
// transfer of all smaller sizes.
//
// Two facts were found by search, and not by reasoning. First, the table for 5 transfers equals
// that for 3, so from there on the tables alternate. Second, allowing more than 6 extra trips
// changed no answer that we tried. So m needs only four states: 1, 2, odd from 3, and even from 4.
#include <algorithm>
#include <array>
#include <deque>
#include <iostream>
#include <map>
#include <set>
#include <string>
#include <tuple>
#include <utility>
#include <vector>
using namespace std;

const int MOST_EXTRA_TRIPS = 6;
const long long INF = 1LL << 62;

typedef string Order; // the labels from the bottom up, such as "2143"
// table[order][extra trips] is the fewest extra moves.
typedef map<Order, map<int, int>> Table;

// Searches over the k disks and the smaller tower. A trip of that tower is counted, but is free.
Table one_transfer(int k) {
    typedef tuple<array<Order, 3>, int, int> State; // the piles, the tower's peg, its trips
    Table table;
    set<State> seen;
    array<Order, 3> piles = {{Order("1234", k), "", ""}};
    deque<pair<State, int>> pending = {{State(piles, 0, 0), 0}};
    while (!pending.empty()) {
        State state = pending.front().first;
        int moves = pending.front().second, tower, trips;
        pending.pop_front();
        tie(piles, tower, trips) = state;
        if (trips > 2 + MOST_EXTRA_TRIPS || !seen.insert(state).second) continue;
        if ((int)piles[2].size() == k && tower == 2) table[piles[2]][trips - 2] = moves - k;
        for (int peg = 0; peg < 3; peg++) {
            if (peg == tower) continue;
            pending.emplace_front(State(piles, peg, trips + 1), moves);
            if (piles[peg].empty()) continue;
            // A disk can move only between the two pegs that the tower does not cover.
            array<Order, 3> after = piles;
            // The pegs are 0, 1 and 2, and 0 + 1 + 2 = 3.
            // So `3 - tower - peg` is the remaining peg.
            int to = 3 - tower - peg;
            after[to] += after[peg].back();
            after[peg].pop_back();
            pending.emplace_back(State(after, tower, trips), moves + 1);
        }
    }
    return table;
}

// The table for the transfers of `first`, followed by those of `second`.
Table chain(const Table &first, const Table &second) {
    Table table;
    for (const auto &first_row : first) {
        for (const auto &second_row : second) {
            const Order &first_order = first_row.first, &shuffle = second_row.first;
            Order order;
            for (char label : shuffle) order += first_order[label - '1'];
            // A way is a pair: its extra trips, and its extra moves.
            for (auto way : first_row.second) {
                for (auto next_way : second_row.second) {
                    int trips = way.first + next_way.first, moves = way.second + next_way.second;
                    if (trips > MOST_EXTRA_TRIPS) continue;
                    map<int, int> &fewest = table[order];
                    if (fewest.count(trips) == 0 || moves < fewest[trips]) fewest[trips] = moves;
                }
            }
        }
    }
    return table;
}

// choices[order][m] has the extra trips and extra moves that give this order in m transfers.
map<Order, array<vector<pair<int, int>>, 5>> choices;

void find_choices(int k) {
    Table once = one_transfer(k), table = once;
    for (int m = 1; m <= 4; m++) {
        for (const auto &row : table) {
            choices[row.first][m].assign(row.second.begin(), row.second.end());
        }
        table = chain(table, once);
    }
}

long long solve_case() {
    int n, k;
    cin >> n >> k;
    // dp[m] is the least extra cost so far, if the current size makes m transfers.
    array<long long, 5> dp = {{INF, 0, INF, INF, INF}};
    for (int smaller = n - 1; smaller >= 0; smaller--) {
        Order order(k, ' ');
        for (char &label : order) cin >> label;
        const auto &ways = choices[order];
        long long trip_cost = k * ((1LL << smaller) - 1);
        array<long long, 5> next_dp = {{INF, INF, INF, INF, INF}};
        for (int m = 1; m <= 4; m++) {
            for (auto way : ways[m]) {
                int trips = way.first, moves = way.second;
                int next_m = 2 * m + trips;
                if (next_m > 4) next_m = next_m % 2 == 1 ? 3 : 4;
                next_dp[next_m] = min(next_dp[next_m], dp[m] + moves + trips * trip_cost);
            }
        }
        dp = next_dp;
    }
    return k * ((1LL << n) - 1) + *min_element(dp.begin(), dp.end());
}

int main() {
    ios::sync_with_stdio(false); // makes cin and cout faster
    cin.tie(nullptr);
    for (int k = 1; k <= 4; k++) find_choices(k);
    int tests;
    cin >> tests;
    while (tests--) cout << solve_case() << '\n';
}
