// LeetCode 08.06: 汉诺塔问题
// https://leetcode.cn/problems/hanota-lcci/
//
// Carry n - 1 disks to the spare peg, move the largest, and carry the n - 1 onto it. The end of a
// list is its top.
function carry(n, from, to, spare) {
    if (n === 0) return;
    carry(n - 1, from, spare, to);
    to.push(from.pop());
    carry(n - 1, spare, to, from);
}

var hanota = function(A, B, C) {
    carry(A.length, A, C, B);
};
