// Luogu P1096: Hanoi 双塔问题
// https://www.luogu.com.cn/problem/P1096
//
// Equal disks travel together, so every move of the usual puzzle is made twice. The count is
// f(n) = 2 f(n-1) + 2 = 2 (2^n - 1), which has up to 61 digits.
#include <iostream>
#include <string>
using namespace std;

// The number is a string of decimal digits.
void double_and_add_two(string &number) {
    int carry = 2;
    for (int i = (int)number.size() - 1; i >= 0; i--) {
        carry += 2 * (number[i] - '0');
        number[i] = char('0' + carry % 10);
        carry /= 10;
    }
    if (carry > 0) number = to_string(carry) + number;
}

int main() {
    int n;
    cin >> n;
    string moves = "0";
    for (int i = 0; i < n; i++) double_and_add_two(moves);
    cout << moves << '\n';
}
