//! ybt 1205: 汉诺塔问题
//!
//! <http://ybt.ssoier.cn:8088/problem_show.php?pid=1205>
//!
//! Carry n disks from the first named peg to the second in the fewest moves. Disk 1 is the
//! smallest.
//!
//! - Also: OpenJudge NOI 6261.
//! - Input: n, below 20, and three peg names of one character, such as `2 a b c`.
//! - Output: a line a move: where the disk leaves, the disk, and where it lands, such as
//!   `a->1->c`.
//! - Limits: 1 s, 64 MB.
//!
//! Idea: the recursion only knows roles: start, goal and spare. Park n - 1 disks on the spare,
//! move the largest, fetch them back, and put in the names when printing. There are 2^n - 1 moves,
//! each in constant time.
//!
//! Trap: the goal is the second name, and the names need not be a, b and c.
//!
//! Not confirmed: the address.

use hanoi::listing::{Listing, MAX_DISKS};
use hanoi::solution::{run, Input, Output, Result};
use hanoi::tower::Peg;

pub const LISTING: Listing = Listing::new("{from}->{disk}->{to}\n").goal(Peg::B);

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 0..=MAX_DISKS)?;
    let start = input.word("the name of the start peg")?;
    let goal = input.word("the name of the goal peg")?;
    let spare = input.word("the name of the spare peg")?;
    LISTING.pegs([&start, &goal, &spare]).write(disks, out)
}

fn main() {
    run(solve)
}
