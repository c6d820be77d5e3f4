// ZeroJudge b190: 97七區資訊學科5(改編)
// https://zerojudge.tw/ShowProblem?problemid=b190
//
// Put the disks on their goals one by one, from the largest down. To move a disk, first bring every
// smaller disk to the spare peg, again from the largest down. A disk that is already where it
// should be costs nothing.
use std::io::{self, BufWriter, Read, Write};

fn name(peg: u8) -> char {
    char::from(b'a' + peg - 1)
}

/// Takes `disk` to peg `to`, after clearing its way. Gives the number of moves.
fn bring(disk: usize, to: u8, peg_of: &mut [u8], out: &mut impl Write) -> io::Result<u64> {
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

pub fn print_moves(disks: usize, out: &mut impl Write) -> io::Result<()> {
    let mut peg_of = vec![1; disks];
    let mut moves = 0;
    for disk in (1..=disks).rev() {
        let goal = if disk % 2 == 1 { 2 } else { 3 };
        moves += bring(disk, goal, &mut peg_of, out)?;
    }
    writeln!(out, "共移動了 {} 步", moves)
}

fn main() -> io::Result<()> {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    let text = text.replace('\x1a', ""); // some judges end the input with Ctrl-Z
    let mut out = BufWriter::new(io::stdout());
    for word in text.split_whitespace() {
        print_moves(word.parse().unwrap(), &mut out)?;
    }
    out.flush()
}
