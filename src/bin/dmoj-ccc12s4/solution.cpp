// DMOJ ccc12s4: A Coin Game
// https://dmoj.ca/problem/ccc12s4
//
// A position is the place of each coin, so there are at most 7^7 = 823,543. Every move can be
// undone. So one breadth-first search (BFS) from the goal finds the distance of every position.
#include <algorithm>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

// A position has three bits for the place of each coin. Coins and places count from 0.
vector<short> distances_from_goal(int n) {
    int goal = 0;
    for (int coin = 0; coin < n; coin++) goal |= coin << (3 * coin);
    vector<short> dist(1 << (3 * n), -1);
    queue<int> pending;
    dist[goal] = 0;
    pending.push(goal);
    while (!pending.empty()) {
        int position = pending.front();
        pending.pop();
        // An empty place acts as a coin that is higher than all others.
        int top[8];
        fill(top, top + n, n);
        for (int coin = n - 1; coin >= 0; coin--) top[(position >> (3 * coin)) & 7] = coin;
        for (int from = 0; from < n; from++) {
            for (int to : {from - 1, from + 1}) {
                if (to < 0 || to >= n || top[from] >= top[to]) continue;
                int after = position + (to - from) * (1 << (3 * top[from]));
                if (dist[after] == -1) {
                    dist[after] = short(dist[position] + 1);
                    pending.push(after);
                }
            }
        }
    }
    return dist;
}

int main() {
    vector<short> dist[8];
    int n;
    while (cin >> n && n != 0) {
        int position = 0;
        for (int place = 0; place < n; place++) {
            int coin;
            cin >> coin;
            position |= place << (3 * (coin - 1));
        }
        if (dist[n].empty()) dist[n] = distances_from_goal(n);
        if (dist[n][position] == -1) {
            cout << "IMPOSSIBLE\n";
        } else {
            cout << dist[n][position] << '\n';
        }
    }
}
