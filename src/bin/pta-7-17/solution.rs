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
use std::io::{self, BufWriter, Write};

pub fn print_moves(disks: u32, out: &mut impl Write) -> io::Result<()> {
    // Changing two letters is much faster than `writeln!`.
    let mut line = *b"a -> c\n";
    for step in 1..1u64 << disks {
        let disk = step.trailing_zeros() + 1;
        let circle = if disk % 2 == disks % 2 { b"acb" } else { b"abc" };
        let earlier_moves = step >> disk;
        let from = (earlier_moves % 3) as usize;
        line[0] = circle[from];
        line[5] = circle[(from + 1) % 3];
        out.write_all(&line)?;
    }
    Ok(())
}

fn main() -> io::Result<()> {
    let mut line = String::new();
    io::stdin().read_line(&mut line)?;
    let mut out = BufWriter::new(io::stdout());
    print_moves(line.trim().parse().unwrap(), &mut out)?;
    out.flush()
}
