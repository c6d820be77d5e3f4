// Codeforces 98D: Help Monks
// https://codeforces.com/problemset/problem/98/D
//
// A plain transfer moves each group of equal disks in one go. That reverses the bottom group, and
// keeps the order of the others, because they move an even number of times. So a plain transfer is
// right when the bottom group has one disk. Otherwise that group must move twice, by way of the
// spare pillar. A group with nothing above it saves a move, because its last disk can go straight.
use std::io::{self, BufWriter, Read, Write};

/// Each move's source and target. A pillar is the byte of its digit, such as `b'1'`.
type Moves = Vec<(u8, u8)>;

/// The number of disks of each size, from the bottom up.
pub fn groups_of(diameters: &[u32]) -> Vec<usize> {
    let mut different = diameters.to_vec();
    different.dedup();
    let count = |size| diameters.iter().filter(|&&diameter| diameter == size).count();
    different.into_iter().map(count).collect()
}

fn move_disks(count: usize, from: u8, to: u8, moves: &mut Moves) {
    for _ in 0..count {
        moves.push((from, to));
    }
}

fn carry_plainly(groups: &[usize], from: u8, to: u8, spare: u8, moves: &mut Moves) {
    if let Some((&bottom, upper)) = groups.split_first() {
        carry_plainly(upper, from, spare, to, moves);
        move_disks(bottom, from, to, moves);
        carry_plainly(upper, spare, to, from, moves);
    }
}

fn carry_in_order(groups: &[usize], from: u8, to: u8, spare: u8, moves: &mut Moves) {
    let (bottom, upper) = (groups[0], &groups[1..]);
    if bottom == 1 {
        carry_plainly(groups, from, to, spare, moves);
    } else if upper.is_empty() {
        move_disks(bottom - 1, from, spare, moves);
        move_disks(1, from, to, moves);
        move_disks(bottom - 1, spare, to, moves);
    } else {
        carry_plainly(upper, from, to, spare, moves);
        move_disks(bottom, from, spare, moves);
        carry_plainly(upper, to, from, spare, moves);
        move_disks(bottom, spare, to, moves);
        carry_in_order(upper, from, to, spare, moves);
    }
}

pub fn print_moves(groups: &[usize], out: &mut impl Write) -> io::Result<()> {
    let mut moves = Moves::new();
    carry_in_order(groups, b'1', b'3', b'2', &mut moves);
    writeln!(out, "{}", moves.len())?;
    for (from, to) in moves {
        // A million lines are several times faster as bytes than with `writeln!`.
        out.write_all(&[from, b' ', to, b'\n'])?;
    }
    Ok(())
}

fn main() -> io::Result<()> {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    let mut numbers = text.split_whitespace().map(|word| word.parse().unwrap());
    let disks = numbers.next().unwrap();
    let diameters: Vec<u32> = numbers.take(disks as usize).collect();
    let mut out = BufWriter::new(io::stdout());
    print_moves(&groups_of(&diameters), &mut out)?;
    out.flush()
}
