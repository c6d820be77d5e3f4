// Classic: Count
//
// The smaller disks travel twice and the largest once, so f(n) = 2 f(n-1) + 1 = 2^n - 1.
// The power is kept in groups of nine decimal digits, the lowest group first.
#include <algorithm>
#include <iomanip>
#include <iostream>
#include <vector>
using namespace std;

const int BASE = 1000000000;

void multiply(vector<int> &number, int factor) {
    long long carry = 0;
    for (int &group : number) {
        carry += (long long)group * factor;
        group = int(carry % BASE);
        carry /= BASE;
    }
    if (carry > 0) number.push_back(int(carry));
}

int main() {
    int n;
    cin >> n;
    vector<int> moves = {1};
    // 2^29 is below the base, so one multiplication can double 29 times.
    for (int left = n; left > 0; left -= 29) multiply(moves, 1 << min(left, 29));
    moves[0]--; // a power of two never ends in 0, so nothing is borrowed

    cout << "需要移动 " << moves.back() << setfill('0');
    for (int i = (int)moves.size() - 2; i >= 0; i--) cout << setw(9) << moves[i];
    cout << " 次\n";
}
