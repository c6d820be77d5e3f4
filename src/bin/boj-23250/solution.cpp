// Baekjoon 23250: 하노이 탑 K
// https://www.acmicpc.net/problem/23250
//
// The lowest 1 bit of k names the disk, and the bits above it count that disk's earlier moves.
// Disks n, n - 2, ... go round 1, 3, 2, and the others go round 1, 2, 3.
#include <iostream>
#include <string>
using namespace std;

int main() {
    int n;
    long long k;
    cin >> n >> k;
    int disk = 1;
    for (; k % 2 == 0; k /= 2) disk++;
    long long hops = k / 2;
    string circle = (n - disk) % 2 == 0 ? "132" : "123";
    cout << circle[hops % 3] << ' ' << circle[(hops + 1) % 3] << '\n';
}
