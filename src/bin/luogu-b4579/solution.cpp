// Luogu B4579: 新汉诺塔
// https://www.luogu.com.cn/problem/B4579
//
// Count two jobs together: taking a tower one peg forward, and taking it two pegs forward. For one
// peg, the smaller disks go two forward, the largest moves, and they go two forward again. For two
// pegs, the largest moves twice, and between its moves they go one forward.
//
//   one(n) = two(n-1) + 1 + two(n-1)
//   two(n) = two(n-1) + 1 + one(n-1) + 1 + two(n-1)
//
// C is two pegs forward from A, so the answer is two(n).
#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<long long> one(n + 1), two(n + 1);
    for (int i = 1; i <= n; i++) {
        one[i] = 2 * two[i - 1] + 1;
        two[i] = 2 * two[i - 1] + one[i - 1] + 2;
    }
    cout << two[n] << '\n';
}
