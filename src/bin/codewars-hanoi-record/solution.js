// Codewars: Hanoi record
// https://www.codewars.com/kata/534eb5ad704a49dcfa000ba6
//
// The smaller disks go to the spare peg, the largest moves, and they come back onto it. So the
// count is f(n) = f(n-1) + 1 + f(n-1), and f(0) = 0. That is 2^n - 1.
function hanoi(disks) {
    // `1 << disks` would have only 32 bits.
    return Math.pow(2, disks) - 1;
}
