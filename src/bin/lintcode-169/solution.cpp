// LintCode 169: Tower of Hanoi
// https://www.lintcode.com/problem/169/
//
// Carry n - 1 disks to the spare peg, move the largest, and carry the n - 1 onto it.
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    vector<string> towerOfHanoi(int n) {
        vector<string> moves;
        carry(n, "A", "C", "B", moves);
        return moves;
    }

private:
    void carry(int n, const string& from, const string& to, const string& spare,
               vector<string>& moves) {
        if (n == 0) return;
        carry(n - 1, from, spare, to, moves);
        moves.push_back("from " + from + " to " + to);
        carry(n - 1, spare, to, from, moves);
    }
};
