// SPOJ TOHMOVE2: The a-th Hanoi move
// https://www.spoj.com/problems/TOHMOVE2/
//
// Write k in binary. Disk 1 moves when k is odd, disk 2 when k ends in 10, disk 3 when k ends in
// 100, and so on. So the lowest 1 tells which disk moves, and the digits before it count that
// disk's earlier moves. For example, move 6 is 110 in binary. Its lowest 1 is the second digit from
// the right, so disk 2 moves. The digits before it form the number 1, so it has moved once before.
//
// Each disk visits the pegs in a fixed order. The disks n, n - 2, ... go A -> C -> B -> A. The
// others go A -> B -> C -> A.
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
        long long earlier_moves = k / 2;
        string circle = (n - disk) % 2 == 0 ? "ACB" : "ABC";
        char from = circle[earlier_moves % 3], to = circle[(earlier_moves + 1) % 3];
        cout << disk << " : " << from << " => " << to << '\n';
    }
}
