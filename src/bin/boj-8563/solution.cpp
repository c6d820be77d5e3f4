// Baekjoon 8563: Dwubarwne wieże Hanoi
// https://www.acmicpc.net/problem/8563
//
// Put the disks on their goals one by one, from the largest down. If disk d must move, the tower
// above it first goes to the spare peg in 2^(d-1) - 1 moves. With its own move, that is 2^(d-1). A
// disk that is already on its goal costs nothing. The disks follow the pattern "moves, stays,
// moves" again and again. So the answer is the first n digits of 101101101..., read as a binary
// number.
#include <iostream>
#include <string>
using namespace std;

// The number is a string of decimal digits.
void double_and_add(string &number, int bit) {
    int carry = bit;
    for (int i = (int)number.size() - 1; i >= 0; i--) {
        carry += 2 * (number[i] - '0');
        number[i] = char('0' + carry % 10);
        carry /= 10;
    }
    if (carry > 0) number = "1" + number;
}

int main() {
    int n;
    cin >> n;
    const int PATTERN[3] = {1, 0, 1};
    string moves = "0";
    for (int i = 0; i < n; i++) double_and_add(moves, PATTERN[i % 3]);
    cout << moves << '\n';
}
