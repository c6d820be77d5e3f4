// Luogu P1760: 通天之汉诺塔
// https://www.luogu.com.cn/problem/P1760
//
// The count is f(n) = 2 f(n-1) + 1 = 2^n - 1. It has up to 4,516 digits.
// So it is kept in groups of nine decimal digits, the lowest group first.
#include <iomanip>
#include <iostream>
#include <vector>
using namespace std;

const int BASE = 1000000000;

int main() {
    int n;
    cin >> n;
    vector<int> moves = {0};
    for (int disk = 1; disk <= n; disk++) {
        // Double the number, and add 1.
        int carry = 1;
        for (int &group : moves) {
            group = 2 * group + carry;
            carry = group / BASE;
            group %= BASE;
        }
        if (carry > 0) moves.push_back(carry);
    }
    // Every group but the highest needs its leading zeros.
    cout << moves.back() << setfill('0');
    for (int i = (int)moves.size() - 2; i >= 0; i--) cout << setw(9) << moves[i];
    cout << '\n';
}
