// Baekjoon 1914: 하노이 탑
// https://www.acmicpc.net/problem/1914
//
// The count is f(n) = 2 f(n-1) + 1 = 2^n - 1, which needs up to 100 bits. The moves are listed
// only for n up to 20: carry n - 1 disks to the spare peg, move the largest, and carry them onto
// it.
#include <iostream>
#include <string>
using namespace std;

void carry(int n, char from, char to, char spare) {
    if (n == 0) return;
    carry(n - 1, from, spare, to);
    cout << from << ' ' << to << '\n';
    carry(n - 1, spare, to, from);
}

// The number is a string of decimal digits.
void double_and_add_one(string &number) {
    int sum = 1;
    for (int i = (int)number.size() - 1; i >= 0; i--) {
        sum += 2 * (number[i] - '0');
        number[i] = char('0' + sum % 10);
        sum /= 10;
    }
    if (sum > 0) number = "1" + number;
}

int main() {
    ios::sync_with_stdio(false); // makes cin and cout faster
    int n;
    cin >> n;
    string moves = "0";
    for (int i = 0; i < n; i++) double_and_add_one(moves);
    cout << moves << '\n';
    if (n <= 20) carry(n, '1', '3', '2');
}
