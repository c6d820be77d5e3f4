// Codewars: Hanoi record
// https://www.codewars.com/kata/534eb5ad704a49dcfa000ba6
//
// The smaller disks go to the spare peg, the largest moves, and they come back onto it. So the
// count is f(n) = f(n-1) + 1 + f(n-1), and f(0) = 0. That is 2^n - 1.
fn hanoi(disks: u8) -> u128 {
    if disks == 0 {
        return 0;
    }
    2 * hanoi(disks - 1) + 1
}
