// Luogu P1242: 新汉诺塔
// https://www.luogu.com.cn/problem/P1242
//
// Put the disks on their goals one by one, from the largest down. To move a disk, first bring every
// smaller disk to the spare peg. There is one exception: for the largest misplaced disk, it can be
// shorter to go by way of the spare peg. The smaller disks then wait on its goal for the first hop,
// and cross over to its start for the second. So count both plans first. On a tie, it goes
// straight.
//
// To count, gather the smaller disks from the largest down. A misplaced disk d makes one move, and
// the tower of d - 1 disks follows in 2^(d-1) - 1 moves. Together that is
// 1 + (2^(d-1) - 1) = 2^(d-1) moves.
use std::io::{self, BufWriter, Read, Write};

fn name(peg: u8) -> char {
    char::from(b'A' + peg - 1)
}

/// The fewest moves that gather these disks on peg `to`.
fn gather(peg_of: &[u8], mut to: u8) -> u128 {
    let mut moves = 0;
    for (smaller_disks, &peg) in peg_of.iter().enumerate().rev() {
        if peg != to {
            moves += 1 << smaller_disks;
            // The pegs are 1, 2 and 3, and 1 + 2 + 3 = 6. So `6 - peg - to` is the remaining peg.
            to = 6 - peg - to;
        }
    }
    moves
}

/// Takes `disk` to peg `to`, after clearing its way. Gives the number of moves.
fn bring(disk: usize, to: u8, peg_of: &mut [u8], out: &mut impl Write) -> io::Result<u128> {
    let from = peg_of[disk - 1];
    if from == to {
        return Ok(0);
    }
    let spare = 6 - from - to;
    let mut moves = 0;
    for smaller in (1..disk).rev() {
        moves += bring(smaller, spare, peg_of, out)?;
    }
    writeln!(out, "move {} from {} to {}", disk, name(from), name(to))?;
    peg_of[disk - 1] = to;
    Ok(moves + 1)
}

/// `start` and `goal` have the peg of each disk, the smallest first.
pub fn print_moves(start: &[u8], goal: &[u8], out: &mut impl Write) -> io::Result<()> {
    let mut peg_of = start.to_vec();
    let mut moves = 0;
    if let Some(disk) = (1..=start.len()).rfind(|&disk| start[disk - 1] != goal[disk - 1]) {
        let (from, to) = (start[disk - 1], goal[disk - 1]);
        let spare = 6 - from - to;
        // Where the smaller disks are before this disk moves, and where they must be after it.
        let (before, after) = (&start[..disk - 1], &goal[..disk - 1]);
        let straight = gather(before, spare) + 1 + gather(after, spare);
        let crossing = (1 << (disk - 1)) - 1;
        let detour = gather(before, to) + 1 + crossing + 1 + gather(after, from);
        if detour < straight {
            moves += bring(disk, spare, &mut peg_of, out)?;
        }
    }
    for disk in (1..=start.len()).rev() {
        moves += bring(disk, goal[disk - 1], &mut peg_of, out)?;
    }
    writeln!(out, "{}", moves)
}

fn read_position(disks: usize, numbers: &mut impl Iterator<Item = usize>) -> Vec<u8> {
    let mut peg_of = vec![0; disks];
    for peg in 1..=3 {
        let height = numbers.next().unwrap();
        for disk in numbers.take(height) {
            peg_of[disk - 1] = peg;
        }
    }
    peg_of
}

fn main() -> io::Result<()> {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    let mut numbers = text.split_whitespace().map(|word| word.parse().unwrap());
    let disks = numbers.next().unwrap();
    let start = read_position(disks, &mut numbers);
    let goal = read_position(disks, &mut numbers);
    let mut out = BufWriter::new(io::stdout());
    print_moves(&start, &goal, &mut out)?;
    out.flush()
}
