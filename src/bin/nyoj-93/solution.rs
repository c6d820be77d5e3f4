// NYOJ 93: 汉诺塔(三)
// http://acm.nyist.edu.cn/JudgeOnline/problem.php?pid=93
//
// Play the moves on three real stacks. The moves after an illegal one must still be read.
use std::io::{self, Read, Write};

pub struct Referee {
    piles: [Vec<usize>; 3],
    is_legal: bool,
}

impl Referee {
    pub fn new(disks: usize) -> Referee {
        // Each pile stands on a floor that is wider than every disk. So a move from an empty peg
        // fails the same test as a disk that is too large.
        let floor = disks + 1;
        let piles = [(1..=floor).rev().collect(), vec![floor], vec![floor]];
        Referee { piles, is_legal: true }
    }

    /// The pegs are 1, 2 and 3.
    pub fn play(&mut self, from: usize, to: usize) {
        let top = |peg: usize| *self.piles[peg - 1].last().unwrap();
        let disk = top(from);
        if disk < top(to) {
            self.piles[from - 1].pop();
            self.piles[to - 1].push(disk);
        } else {
            self.is_legal = false;
        }
    }

    pub fn answer(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "{}", if self.is_legal { "legal" } else { "illegal" })
    }
}

fn main() -> io::Result<()> {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();
    for _ in 0..next() {
        let (disks, moves) = (next(), next());
        let mut referee = Referee::new(disks);
        for _ in 0..moves {
            referee.play(next(), next());
        }
        referee.answer(&mut io::stdout())?;
    }
    Ok(())
}
