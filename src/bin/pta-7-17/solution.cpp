// PTA 7-17: 汉诺塔的非递归实现
// https://pintia.cn/problem-sets/15/exam/problems/821
//
// The exercise is about stacks, and our C file shows one. But a loop needs no stack at all. Move k
// takes the disk at the lowest 1 bit of k, and the bits above it count that disk's earlier moves.
// Each disk goes round the pegs in one direction: disks n, n - 2, ... go a, c, b, and the others go
// a, b, c.
#include <iostream>
#include <string>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int disks;
    cin >> disks;
    string line = "a -> c\n";
    for (long long step = 1; step < 1LL << disks; step++) {
        int disk = 1;
        while ((step >> (disk - 1)) % 2 == 0) disk++;
        const char *circle = (disks - disk) % 2 == 0 ? "acb" : "abc";
        long long hops = step >> disk;
        // One write for each line is faster than four.
        line[0] = circle[hops % 3];
        line[5] = circle[(hops + 1) % 3];
        cout << line;
    }
}
