// AtCoder code_formula_2014_final_g: ノイハの塔
// https://atcoder.jp/contests/code-formula-2014-final/tasks/code_formula_2014_final_g
//
// This is quicksort on stacks. Split a block of disks between the two other pegs: the larger half
// goes to one, and the smaller half to the other. Then sort the larger half onto peg 3, and the
// smaller half on top of it. Each disk takes part in about log2(n) splits, so 10000 disks take
// about 140,000 moves.
use std::io::{self, BufWriter, Read, Write};

const GOAL: u8 = 3;

struct Sorter {
    /// By peg number, so the first is unused.
    piles: [Vec<usize>; 4],
    moves: Vec<(u8, u8)>,
}

impl Sorter {
    fn move_top(&mut self, from: u8, to: u8) {
        let disk = self.piles[from as usize].pop().unwrap();
        self.piles[to as usize].push(disk);
        self.moves.push((from, to));
    }

    /// Sorts the disks `low` to `high`, which lie on top of peg `from`, onto the goal.
    fn quicksort(&mut self, from: u8, low: usize, high: usize) {
        if low == high {
            if from != GOAL {
                self.move_top(from, GOAL);
            }
            return;
        }
        let middle = (low + high) / 2;
        let for_large = if from == GOAL { 1 } else { GOAL };
        // The pegs are 1, 2 and 3, and 1 + 2 + 3 = 6.
        // So `6 - from - for_large` is the remaining peg.
        let for_small = 6 - from - for_large;
        for _ in low..=high {
            let top = *self.piles[from as usize].last().unwrap();
            self.move_top(from, if top > middle { for_large } else { for_small });
        }
        self.quicksort(for_large, middle + 1, high);
        self.quicksort(for_small, low, middle);
    }
}

/// `pile` has the disks on peg 1, from the bottom up.
pub fn print_moves(pile: Vec<usize>, out: &mut impl Write) -> io::Result<()> {
    let disks = pile.len();
    let piles = [Vec::new(), pile, Vec::new(), Vec::new()];
    let mut sorter = Sorter { piles, moves: Vec::new() };
    sorter.quicksort(1, 1, disks);
    writeln!(out, "{}", sorter.moves.len())?;
    for (from, to) in sorter.moves {
        writeln!(out, "{} {}", from, to)?;
    }
    Ok(())
}

fn main() -> io::Result<()> {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    let mut numbers = text.split_whitespace().map(|word| word.parse().unwrap());
    let disks = numbers.next().unwrap();
    let mut out = BufWriter::new(io::stdout());
    print_moves(numbers.take(disks).collect(), &mut out)?;
    out.flush()
}
