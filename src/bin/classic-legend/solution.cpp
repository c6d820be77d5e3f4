// Classic: The legend
//
// The monks need 2^n - 1 seconds. A year is 365.25 days, so take the years off first, in seconds.
// The number has up to 39 digits, so it is kept as a string.
#include <cstdio>
#include <iostream>
#include <string>
using namespace std;

const int MINUTE = 60, HOUR = 60 * MINUTE, DAY = 24 * HOUR, YEAR = 365 * DAY + DAY / 4;

void double_and_add_one(string &number) {
    int carry = 1;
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
    string moves = "0";
    for (int i = 0; i < n; i++) double_and_add_one(moves);

    // Long division by the length of a year.
    string years;
    int rest = 0;
    for (char digit : moves) {
        rest = 10 * rest + (digit - '0');
        if (years == "0") years.clear();
        years += char('0' + rest / YEAR);
        rest %= YEAR;
    }
    printf("%s moves\n", moves.c_str());
    printf("%s years %d days ", years.c_str(), rest / DAY);
    printf("%02d:%02d:%02d\n", rest % DAY / HOUR, rest % HOUR / MINUTE, rest % MINUTE);
}
