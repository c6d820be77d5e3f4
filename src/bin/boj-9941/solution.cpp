// Baekjoon 9941: One Move from Towers of Hanoi
// https://www.acmicpc.net/problem/9941
//
// The lowest 1 bit of k names the disk, and the bits above it count that disk's earlier moves.
// Disks n, n - 2, ... go round A, C, B, and the others go round A, B, C. Here k comes before n.
#include <iostream>
#include <string>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    long long k;
    int n;
    for (int test = 1; cin >> k >> n && k != 0; test++) {
        int disk = 1;
        for (; k % 2 == 0; k /= 2) disk++;
        long long hops = k / 2;
        string circle = (n - disk) % 2 == 0 ? "ACB" : "ABC";
        char from = circle[hops % 3], to = circle[(hops + 1) % 3];
        cout << "Case " << test << ": " << disk << ' ' << from << ' ' << to << '\n';
    }
}
