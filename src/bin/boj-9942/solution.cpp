// Baekjoon 9942: 하노이의 네 탑
// https://www.acmicpc.net/problem/9942
//
// This is the Frame-Stewart method for four pegs. Park some small disks using all four pegs, carry
// the others on three pegs, and bring the small ones back. With the best split, the counts are 1,
// 3, 5, 9, 13, 17, 25. Their differences are 1, 2, 2, 4, 4, 4, 8: the difference 2^k occurs k + 1
// times. Our solution to HDU 1207 explains why.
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
