// SPOJ TOHMOVE2: The a-th Hanoi move
// https://www.spoj.com/problems/TOHMOVE2/
//
// The lowest 1 bit of k names the disk, and the bits above it count that disk's earlier moves.
// Disks n, n - 2, ... go round A, C, B, and the others go round A, B, C.
#include <iostream>
#include <string>
using namespace std;

int main() {
    int tests;
    cin >> tests;
    while (tests--) {
        int n;
        long long k;
        cin >> n >> k;
        int disk = 1;
        for (; k % 2 == 0; k /= 2) disk++;
        long long hops = k / 2;
        string circle = (n - disk) % 2 == 0 ? "ACB" : "ABC";
        cout << disk << " : " << circle[hops % 3] << " => " << circle[(hops + 1) % 3] << '\n';
    }
}
