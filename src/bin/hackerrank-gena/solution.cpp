// HackerRank gena: Gena Playing Hanoi
// https://www.hackerrank.com/challenges/gena/problem
//
// A position takes two bits for each disk, so there are at most 4^10 positions. A breadth-first
// search (BFS) finds the shortest way from the start to position 0, where every disk is on rod 1.
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

int main() {
    int n, start = 0;
    cin >> n;
    for (int disk = 0; disk < n; disk++) {
        int rod;
        cin >> rod;
        start |= (rod - 1) << (2 * disk);
    }

    vector<int> dist(1 << (2 * n), -1);
    queue<int> pending;
    dist[start] = 0;
    pending.push(start);
    while (dist[0] == -1) {
        int position = pending.front();
        pending.pop();
        // An empty rod acts as a disk that is larger than all others.
        int top[4] = {n, n, n, n};
        for (int disk = n - 1; disk >= 0; disk--) top[(position >> (2 * disk)) & 3] = disk;
        for (int from = 0; from < 4; from++) {
            for (int to = 0; to < 4; to++) {
                if (top[from] >= top[to]) continue;
                int after = position + (to - from) * (1 << (2 * top[from]));
                if (dist[after] == -1) {
                    dist[after] = dist[position] + 1;
                    pending.push(after);
                }
            }
        }
    }
    cout << dist[0] << '\n';
}
