//! UVa 10795: A Different Task
//!
//! <https://onlinejudge.org/index.php?option=com_onlinejudge&Itemid=8&page=show_problem&problem=1736>
//!
//! Count the fewest moves from one legal position to another.
//!
//! - Input: cases until n = 0. Each is n, 1 to 60, then the peg of each disk at the start and at
//!   the goal, the smallest disk first.
//! - Output: `Case i: moves`, a line a case.
//! - Limits: 3 s.
//!
//! Idea: larger disks that are already in place never move. The largest misplaced disk goes
//! straight to its goal while the smaller ones wait on the third peg, or it goes by way of the
//! third peg while they cross over as a tower. Before and after, they are gathered and spread,
//! which costs 2^(d-1) for each disk d that is out of place. The answer is the cheaper plan, in
//! time linear in n.
//!
//! Trap: well-known accepted solutions always move that disk once, which is not always shortest.
//! From `3 3 1` to `1 1 3` they print 7, but 5 moves suffice. This solution prints the true
//! minimum.
//!
//! Not confirmed: whether the judge's data has such a disputed case, and so whether it accepts the
//! true minimum; the number of cases; the memory limit.

use hanoi::cases::Cases;
use hanoi::position::Position;
use hanoi::route::Route;
use hanoi::solution::{run, Input, Output, Result};
use hanoi::tower::MAX_COUNTED;

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    Cases::UntilZero.each(input, out, |input, out, case| {
        let disks = input.number("the number of disks", 1..=MAX_COUNTED)?;
        let start = Position::read(input, disks)?;
        let goal = Position::read(input, disks)?;
        writeln!(out, "Case {}: {}", case, Route::shortest(&start, &goal).total())
    })
}

fn main() {
    run(solve)
}
