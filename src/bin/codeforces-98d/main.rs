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
//! Trap: the plain transfer is shorter, but it turns the bottom group upside down.
//!
//! Trap: the usual solution is legal, but it is too long when disks are equal.
//!
//! Not confirmed: the limits, and the largest diameter.

use hanoi::solution::{run, Input, Output, Result};

/// Appends `count` equal moves. The pillars are the digits 1, 2 and 3 in ASCII.
fn repeat(count: usize, from: u8, to: u8, text: &mut Vec<u8>) {
    for _ in 0..count {
        text.extend_from_slice(&[from, b' ', to, b'\n']);
    }
}

/// `groups` has the number of disks of each size, from the bottom up.
fn plain(groups: &[usize], [from, to, spare]: [u8; 3], text: &mut Vec<u8>) {
    if let Some((&bottom, upper)) = groups.split_first() {
        plain(upper, [from, spare, to], text);
        repeat(bottom, from, to, text);
        plain(upper, [spare, to, from], text);
    }
}

fn in_order(groups: &[usize], [from, to, spare]: [u8; 3], text: &mut Vec<u8>) {
    let (bottom, upper) = (groups[0], &groups[1..]);
    if bottom == 1 {
        plain(groups, [from, to, spare], text);
    } else if upper.is_empty() {
        repeat(bottom - 1, from, spare, text);
        repeat(1, from, to, text);
        repeat(bottom - 1, spare, to, text);
    } else {
        plain(upper, [from, to, spare], text);
        repeat(bottom, from, spare, text);
        plain(upper, [to, from, spare], text);
        repeat(bottom, spare, to, text);
        in_order(upper, [from, to, spare], text);
    }
}

pub fn read_groups(input: &mut Input) -> Result<Vec<usize>> {
    let (mut groups, mut below) = (Vec::new(), u32::MAX);
    for _ in 0..input.number("the number of disks", 1..=24)? {
        let diameter = input.number("a diameter", 1..=below)?;
        match groups.last_mut() {
            Some(group) if diameter == below => *group += 1,
            _ => groups.push(1),
        }
        below = diameter;
    }
    Ok(groups)
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let mut text = Vec::new();
    in_order(&read_groups(input)?, *b"132", &mut text);
    // Each move is a line of four bytes.
    writeln!(out, "{}", text.len() / 4)?;
    out.bytes(&text)
}

fn main() {
    run(solve)
}
