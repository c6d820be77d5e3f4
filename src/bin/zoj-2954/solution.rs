// ZOJ 2954: Hanoi Tower
// https://zoj.pintia.cn/problem-sets/91827364500/problems/91827366453
//
// Play the moves on three real stacks, until one is illegal or the tower is on peg 3. The later
// moves must still be read.
use std::io::{self, Read, Write};

pub struct Referee {
    disks: usize,
    piles: [Vec<usize>; 3],
    step: i32,
    /// 0 until a move is illegal, or finishes the tower.
    verdict: i32,
}

impl Referee {
    pub fn new(disks: usize) -> Referee {
        // Each pile stands on a floor that is wider than every disk. So a move from an empty peg
        // fails the same test as a disk that is too large.
        let floor = disks + 1;
        let piles = [(1..=floor).rev().collect(), vec![floor], vec![floor]];
        Referee { disks, piles, step: 0, verdict: 0 }
    }

    /// The pegs are 1, 2 and 3.
    pub fn play(&mut self, from: usize, to: usize) {
        if self.verdict != 0 {
            return;
        }
        self.step += 1;
        let top = |peg: usize| *self.piles[peg - 1].last().unwrap();
        let disk = top(from);
        if disk >= top(to) {
            self.verdict = -self.step;
            return;
        }
        self.piles[from - 1].pop();
        self.piles[to - 1].push(disk);
        // Peg 3 is full when it has its floor and all disks.
        if self.piles[2].len() == 1 + self.disks {
            self.verdict = self.step;
        }
    }

    pub fn answer(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "{}", self.verdict)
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
