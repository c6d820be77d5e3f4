// Baekjoon 12906: 새로운 하노이 탑
// https://www.acmicpc.net/problem/12906
//
// A position is three piles of letters, and the goal is one known position. A breadth-first search
// (BFS) finds the shortest way. Every move can be undone, so this one searches from the start and
// from the goal at once. That visits far fewer positions.
#include <array>
#include <iostream>
#include <map>
#include <queue>
#include <string>
using namespace std;

// The letters on each peg, from the bottom up.
typedef array<string, 3> Position;

struct Visit {
    bool is_from_start;
    int moves;
};

int fewest_moves(const Position &start) {
    Position goal;
    for (char letter : start[0] + start[1] + start[2]) goal[letter - 'A'] += letter;
    if (start == goal) return 0;

    // One queue serves both searches, so they take turns.
    map<Position, Visit> seen = {{start, {true, 0}}, {goal, {false, 0}}};
    queue<Position> waiting;
    waiting.push(start);
    waiting.push(goal);
    while (true) {
        Position position = waiting.front();
        waiting.pop();
        Visit here = seen[position];
        for (int from = 0; from < 3; from++) {
            for (int to = 0; to < 3; to++) {
                if (to == from || position[from].empty()) continue;
                Position after = position;
                after[to] += after[from].back();
                after[from].pop_back();
                auto known = seen.find(after);
                if (known == seen.end()) {
                    seen[after] = {here.is_from_start, here.moves + 1};
                    waiting.push(after);
                } else if (known->second.is_from_start != here.is_from_start) {
                    return here.moves + 1 + known->second.moves; // the two searches have met
                }
            }
        }
    }
}

int main() {
    Position start;
    for (string &pile : start) {
        int height;
        cin >> height;
        if (height > 0) cin >> pile; // no word follows a 0
    }
    cout << fewest_moves(start) << '\n';
}
