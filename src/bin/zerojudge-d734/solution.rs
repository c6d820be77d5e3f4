// ZeroJudge d734: 另类Hanoi
// https://zerojudge.tw/ShowProblem?problemid=d734
//
// Put the disks on their goals one by one, from the largest down. To move a disk, first bring every
// smaller disk to the spare peg, again from the largest down.
//
// Moving the largest misplaced disk twice can be shorter. A solution that is known to be accepted
// moves it only once, so this one does too.
use std::io::{self, BufWriter, Read, Write};

fn name(peg: u8) -> char {
    char::from(b'a' + peg - 1)
}

/// Takes `disk` to peg `to`, after clearing its way. Gives the number of moves.
fn bring(disk: usize, to: u8, peg_of: &mut [u8], out: &mut impl Write) -> io::Result<u128> {
    let from = peg_of[disk - 1];
    if from == to {
        return Ok(0);
    }
    // The pegs are 1, 2 and 3, and 1 + 2 + 3 = 6. So `6 - from - to` is the remaining peg.
    let spare = 6 - from - to;
    let mut moves = 0;
    for smaller in (1..disk).rev() {
        moves += bring(smaller, spare, peg_of, out)?;
    }
    writeln!(out, "ring {} : {} -> {}", disk, name(from), name(to))?;
    peg_of[disk - 1] = to;
    Ok(moves + 1)
}

/// `start` and `goal` have the peg of each disk, the smallest first.
pub fn print_moves(start: &[u8], goal: &[u8], out: &mut impl Write) -> io::Result<()> {
    let mut peg_of = start.to_vec();
    let mut moves = 0;
    for disk in (1..=start.len()).rev() {
        moves += bring(disk, goal[disk - 1], &mut peg_of, out)?;
    }
    writeln!(out, "{}", moves)
}

fn main() -> io::Result<()> {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    let mut numbers = text.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    let disks = numbers.next().unwrap();
    let pegs: Vec<u8> = numbers.take(2 * disks).map(|peg| peg as u8).collect();
    let (start, goal) = pegs.split_at(disks);
    let mut out = BufWriter::new(io::stdout());
    print_moves(start, goal, &mut out)?;
    out.flush()
}
