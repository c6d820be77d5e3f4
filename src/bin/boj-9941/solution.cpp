// Baekjoon 9941: One Move from Towers of Hanoi
// https://www.acmicpc.net/problem/9941
//
// Write k in binary. Disk 1 moves when k is odd, disk 2 when k ends in 10, disk 3 when k ends in
// 100, and so on. So the lowest 1 tells which disk moves, and the digits before it count that
// disk's earlier moves. For example, move 6 is 110 in binary. Its lowest 1 is the second digit from
// the right, so disk 2 moves. The digits before it form the number 1, so it has moved once before.
//
// Each disk visits the pegs in a fixed order. The disks n, n - 2, ... go A -> C -> B -> A. The
// others go A -> B -> C -> A.
//
// In the input, k comes before n.
#include <iostream>
#include <string>
using namespace std;

int main() {
    ios::sync_with_stdio(false); // makes cin and cout faster
    cin.tie(nullptr);
    long long k;
    int n;
    for (int test = 1; cin >> k >> n && k != 0; test++) {
        int disk = 1;
        for (; k % 2 == 0; k /= 2) disk++;
        long long earlier_moves = k / 2;
        string circle = (n - disk) % 2 == 0 ? "ACB" : "ABC";
        char from = circle[earlier_moves % 3], to = circle[(earlier_moves + 1) % 3];
        cout << "Case " << test << ": " << disk << ' ' << from << ' ' << to << '\n';
    }
}
