// LeetCode 08.06: 汉诺塔问题
// https://leetcode.cn/problems/hanota-lcci/
//
// Carry n - 1 disks to the spare peg, move the largest, and carry the n - 1 onto it. The end of a
// list is its top.
#include <vector>
using namespace std;

class Solution {
public:
    void hanota(vector<int>& A, vector<int>& B, vector<int>& C) {
        carry((int)A.size(), A, C, B);
    }

private:
    void carry(int n, vector<int>& from, vector<int>& to, vector<int>& spare) {
        if (n == 0) return;
        carry(n - 1, from, spare, to);
        to.push_back(from.back());
        from.pop_back();
        carry(n - 1, spare, to, from);
    }
};
