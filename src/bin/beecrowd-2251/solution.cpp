// beecrowd 2251: Towers of Hanoi
// https://judge.beecrowd.com/en/problems/view/2251
//
// The tower above the largest disk travels twice, so f(n) = 2 f(n-1) + 1 = 2^n - 1. Every case
// ends with an empty line, the last one too.
#include <iostream>
using namespace std;

int main() {
    int n;
    for (int test = 1; cin >> n && n != 0; test++) {
        cout << "Teste " << test << '\n' << (1LL << n) - 1 << "\n\n";
    }
}
