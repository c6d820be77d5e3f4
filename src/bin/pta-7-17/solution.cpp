// PTA 7-17: 汉诺塔的非递归实现
// https://pintia.cn/problem-sets/15/exam/problems/821
//
// The exercise wants a stack of tasks in place of the recursive calls, as in solution.c. The judge
// sees only the output, so this file uses a plain loop over the number k of the move.
//
// Write k in binary. Disk 1 moves when k is odd, disk 2 when k ends in 10, disk 3 when k ends in
// 100, and so on. So the lowest 1 tells which disk moves, and the digits before it count that
// disk's earlier moves. For example, move 6 is 110 in binary. Its lowest 1 is the second digit from
// the right, so disk 2 moves. The digits before it form the number 1, so it has moved once before.
//
// Each disk visits the pegs in a fixed order. The disks n, n - 2, ... go a -> c -> b -> a. The
// others go a -> b -> c -> a.
#include <iostream>
#include <string>
using namespace std;

int main() {
    ios::sync_with_stdio(false); // makes cin and cout faster
    int disks;
    cin >> disks;
    string line = "a -> c\n";
    for (long long step = 1; step < 1LL << disks; step++) {
        int disk = 1;
        while ((step >> (disk - 1)) % 2 == 0) disk++;
        const char *circle = (disks - disk) % 2 == 0 ? "acb" : "abc";
        long long earlier_moves = step >> disk;
        // One write for each line is faster than four.
        line[0] = circle[earlier_moves % 3];
        line[5] = circle[(earlier_moves + 1) % 3];
        cout << line;
    }
}
