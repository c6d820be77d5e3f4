// SGU 202: The Towers of Hanoi Revisited
// https://codeforces.com/problemsets/acmsguru/problem/99999/202
//
// This is the Frame-Stewart method. Park k small disks on a spare peg, using all m pegs. Carry the
// others without that peg, and bring the k disks back. Dynamic programming (DP) finds the best k
// for each n and m:
//   f(n, m) = the least of 2 f(k, m) + f(n-k, m-1)
// Playing the moves on real stacks tells what each disk lands on.
use std::io::{self, BufWriter, Read, Write};

/// The best way to carry a tower.
#[derive(Clone, Copy)]
struct Plan {
    moves: u128,
    parked: usize,
}

/// The best plans, by the number of spare pegs and then by the number of disks.
fn best_plans(disks: usize, most_spares: usize) -> Vec<Vec<Plan>> {
    // Without a spare peg, there is no plan for more than one disk.
    let no_disk_and_one = vec![Plan { moves: 0, parked: 0 }, Plan { moves: 1, parked: 0 }];
    let mut plans = vec![no_disk_and_one; most_spares + 1];
    for spares in 1..=most_spares {
        for height in 2..=disks {
            let mut best = Plan { moves: u128::MAX, parked: 0 };
            for parked in 1..height {
                if let Some(others) = plans[spares - 1].get(height - parked) {
                    let moves = 2 * plans[spares][parked].moves + others.moves;
                    if moves < best.moves {
                        best = Plan { moves, parked };
                    }
                }
            }
            plans[spares].push(best);
        }
    }
    plans
}

struct Puzzle {
    plans: Vec<Vec<Plan>>,
    /// By peg number, so the first is unused.
    piles: Vec<Vec<usize>>,
}

impl Puzzle {
    fn move_top(&mut self, from: usize, to: usize, out: &mut impl Write) -> io::Result<()> {
        let disk = self.piles[from].pop().unwrap();
        write!(out, "move {} from {} to {}", disk, from, to)?;
        if let Some(below) = self.piles[to].last() {
            write!(out, " atop {}", below)?;
        }
        self.piles[to].push(disk);
        writeln!(out)
    }

    fn carry(
        &mut self,
        disks: usize,
        from: usize,
        to: usize,
        spares: &[usize],
        out: &mut impl Write,
    ) -> io::Result<()> {
        match disks {
            0 => return Ok(()),
            1 => return self.move_top(from, to, out),
            _ => {}
        }
        let parked = self.plans[spares.len()][disks].parked;
        let (park, other_spares) = (spares[0], &spares[1..]);
        // Park the small disks. For them, `to` is a spare peg too.
        self.carry(parked, from, park, &[other_spares, &[to]].concat(), out)?;
        // Carry the others, without the parking peg.
        self.carry(disks - parked, from, to, other_spares, out)?;
        // Bring the small disks back. Now `from` is a spare peg.
        self.carry(parked, park, to, &[&[from], other_spares].concat(), out)
    }
}

pub fn print_moves(disks: usize, pegs: usize, out: &mut impl Write) -> io::Result<()> {
    let spares: Vec<usize> = (2..pegs).collect();
    let plans = best_plans(disks, spares.len());
    writeln!(out, "{}", plans[spares.len()][disks].moves)?;
    let mut piles = vec![Vec::new(); pegs + 1];
    piles[1].extend((1..=disks).rev());
    Puzzle { plans, piles }.carry(disks, 1, pegs, &spares, out)
}

fn main() -> io::Result<()> {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    let words: Vec<&str> = text.split_whitespace().collect();
    let mut out = BufWriter::new(io::stdout());
    print_moves(words[0].parse().unwrap(), words[1].parse().unwrap(), &mut out)?;
    out.flush()
}
