// Nowcoder NC67: 汉诺塔问题
// https://www.nowcoder.com/practice/7d6cab7d435048c4b05251bf44e9f185
//
// Carry n - 1 disks to the spare peg, move the largest, and carry the n - 1 onto it.
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    vector<string> getSolution(int n) {
        vector<string> moves;
        carry(n, "left", "right", "mid", moves);
        return moves;
    }

private:
    void carry(int n, const string& from, const string& to, const string& spare,
               vector<string>& moves) {
        if (n == 0) return;
        carry(n - 1, from, spare, to, moves);
        moves.push_back("move from " + from + " to " + to);
        carry(n - 1, spare, to, from, moves);
    }
};
