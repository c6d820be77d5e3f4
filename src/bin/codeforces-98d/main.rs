//! Codeforces 98D: Help Monks
//!
//! Disks with equal diameters may lie on each other either way. Carry the tower from pillar 1 to
//! pillar 3 in the fewest moves. All disks must end in their first order, equal ones too.
//!
//! - Input: n, 1 to 20, then n diameters from the bottom up. They never increase.
//! - Output: the number of moves, then one line for each move, such as `1 3`. Any shortest list is
//!   accepted.
//!
//! Idea: poj-3601 counts these moves. A plain transfer moves each group of equal disks in one go.
//! That reverses the bottom group, and keeps the others, because they move an even number of times.
//! So it is enough if the bottom group has one disk.
//!
//! Otherwise the bottom group must move twice. The upper tower goes plainly to the goal and back,
//! and at last in order to the goal. A group with nothing above it saves a move, because its last
//! disk can go straight.
//!
//! For example, two equal disks take three moves: `1 2`, `1 3` and `2 3`. The plain transfer makes
//! `1 3` twice, and leaves them swapped.
//!
//! Trap: the plain transfer is shorter, but it turns the bottom group upside down.
//!
//! Trap: the usual solution is legal, but it is too long when disks are equal.

use hanoi::peg::Peg;
use hanoi::solution::{run, Input, Output, Result};

const DIGITS: [u8; 3] = *b"123";

/// Each move's source and target.
type Moves = Vec<(Peg, Peg)>;

fn move_disks(count: usize, from: Peg, to: Peg, moves: &mut Moves) {
    for _ in 0..count {
        moves.push((from, to));
    }
}

/// `groups` has the number of disks of each size, from the bottom up.
fn carry_plainly(groups: &[usize], from: Peg, to: Peg, moves: &mut Moves) {
    if groups.is_empty() {
        return;
    }
    let bottom = groups[0];
    let upper = &groups[1..];
    let spare = from.third(to);
    carry_plainly(upper, from, spare, moves);
    move_disks(bottom, from, to, moves);
    carry_plainly(upper, spare, to, moves);
}

fn carry_in_order(groups: &[usize], from: Peg, to: Peg, moves: &mut Moves) {
    let bottom = groups[0];
    let upper = &groups[1..];
    let spare = from.third(to);
    if bottom == 1 {
        carry_plainly(groups, from, to, moves);
    } else if upper.is_empty() {
        move_disks(bottom - 1, from, spare, moves);
        move_disks(1, from, to, moves);
        move_disks(bottom - 1, spare, to, moves);
    } else {
        carry_plainly(upper, from, to, moves);
        move_disks(bottom, from, spare, moves);
        carry_plainly(upper, to, from, moves);
        move_disks(bottom, spare, to, moves);
        carry_in_order(upper, from, to, moves);
    }
}

pub fn read_groups(input: &mut Input) -> Result<Vec<usize>> {
    let disks = input.number("the number of disks", 1..=24)?;
    let mut groups: Vec<usize> = Vec::new();
    let mut below = u32::MAX;
    for _ in 0..disks {
        let diameter = input.number("a diameter", 1..=below)?;
        if groups.is_empty() || diameter < below {
            groups.push(0);
        }
        let top_group = groups.len() - 1;
        groups[top_group] += 1;
        below = diameter;
    }
    Ok(groups)
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let mut moves = Moves::new();
    carry_in_order(&read_groups(input)?, Peg::A, Peg::C, &mut moves);
    writeln!(out, "{}", moves.len())?;
    for (from, to) in moves {
        // A million lines are several times faster as bytes than with `writeln!`.
        out.bytes(&[DIGITS[from as usize], b' ', DIGITS[to as usize], b'\n'])?;
    }
    Ok(())
}

fn main() {
    run(solve)
}
