// LeetCode 08.06: 汉诺塔问题
// https://leetcode.cn/problems/hanota-lcci/
//
// Carry n - 1 disks to the spare peg, move the largest, and carry the n - 1 onto it. The end of a
// list is its top.
impl Solution {
    pub fn hanota(a: &mut Vec<i32>, b: &mut Vec<i32>, c: &mut Vec<i32>) {
        Self::carry(a.len(), a, c, b);
    }

    fn carry(n: usize, from: &mut Vec<i32>, to: &mut Vec<i32>, spare: &mut Vec<i32>) {
        if n == 0 {
            return;
        }
        Self::carry(n - 1, from, spare, to);
        to.push(from.pop().unwrap());
        Self::carry(n - 1, spare, to, from);
    }
}
