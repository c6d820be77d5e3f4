// UOJ 167: 元旦老人与汉诺塔
// https://uoj.ac/problem/167
//
// There are 3^n positions, but only a few thousand are within 100 moves of the start. So keep a map
// from each position to the number of ways that reach it, and advance that map one move at a time.
// Add up the ways to the goal after 0, 1, ..., m moves.
#include <iostream>
#include <string>
#include <unordered_map>
using namespace std;

const int MOD = 998244353;

// A position has the peg of each disk as a digit, the smallest disk first.
int count_ways(const string &start, const string &goal, int most_moves) {
    unordered_map<string, int> ways = {{start, 1}};
    int total = start == goal ? 1 : 0;
    for (int step = 0; step < most_moves; step++) {
        unordered_map<string, int> next_ways;
        for (const auto &entry : ways) {
            const string &position = entry.first;
            for (char from = '1'; from <= '3'; from++) {
                // `find` gives the top disk. For an empty peg, it gives a huge number.
                size_t disk = position.find(from);
                for (char to = '1'; to <= '3'; to++) {
                    if (disk >= position.find(to)) continue;
                    string after = position;
                    after[disk] = to;
                    int &count = next_ways[after];
                    count = (count + entry.second) % MOD;
                }
            }
        }
        ways.swap(next_ways);
        if (ways.count(goal)) total = (total + ways[goal]) % MOD;
    }
    return total;
}

int main() {
    int n, m;
    cin >> n >> m;
    string start(n, ' '), goal(n, ' ');
    for (char &peg : start) cin >> peg;
    for (char &peg : goal) cin >> peg;
    cout << count_ways(start, goal, m) << '\n';
}
