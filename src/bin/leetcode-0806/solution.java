// LeetCode 08.06
// https://leetcode.cn/problems/hanota-lcci/
//
// Carry n - 1 disks to the spare peg, move the largest, and carry the n - 1 onto it. The end of a
// list is its top.
import java.util.List;

class Solution {
    public void hanota(List<Integer> A, List<Integer> B, List<Integer> C) {
        carry(A.size(), A, C, B);
    }

    private void carry(int n, List<Integer> from, List<Integer> to, List<Integer> spare) {
        if (n == 0) return;
        carry(n - 1, from, spare, to);
        to.add(from.remove(from.size() - 1));
        carry(n - 1, spare, to, from);
    }
}
