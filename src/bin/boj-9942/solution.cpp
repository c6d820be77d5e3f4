// Baekjoon 9942: 하노이의 네 탑
// https://www.acmicpc.net/problem/9942
//
// This is the Frame-Stewart method for four pegs. Park some small disks using all four pegs, carry
// the others on three pegs, and bring the small ones back. With the best split, the counts are 1,
// 3, 5, 9, 13, 17, 25. Their differences are 1, 2, 2, 4, 4, 4, 8: the difference 2^k occurs k + 1
// times.
//
// Why? One more disk joins either the carried disks or the parked ones. Carried on three pegs,
// further disks cost 1, 2, 4, 8, ... moves. The parked disks travel twice, so there they cost twice
// the differences: 2, 4, 4, 8, 8, 8, ... Always take the cheapest cost that is left in the two
// lists. That gives 1, 2, 2, 4, 4, 4, and so on.
//
// So add these differences up in a table.
#include <iostream>
#include <vector>
using namespace std;

const size_t MAX_DISKS = 1000;

int main() {
    vector<long long> fewest = {0};
    for (int k = 0; fewest.size() <= MAX_DISKS; k++) {
        for (int i = 0; i < k + 1; i++) fewest.push_back(fewest.back() + (1LL << k));
    }
    int n;
    for (int test = 1; cin >> n; test++) cout << "Case " << test << ": " << fewest[n] << '\n';
}
