//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi::tower::Transfer;
use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::ZEROJUDGE,
    id: "a268",
    title: "河內塔問題",
    url: "https://zerojudge.tw/ShowProblem?problemid=a268",
    summary: "count between huge positions",
    chinese_summary: "盘子很多，求两个局面之间的步数",
    family: Family::AnyPosition,
    level: Level::Hard,
    ideas: &[Idea::Greedy],
    time_limit: Known(Seconds(1.0)),
    memory_limit: Known(Megabytes(512)),
    compared_with: ComparedWith::PublicSolution,
    modulus: Some(1_000_000_007),
    cases: Cases::UntilZero,
    tests,
    dispute: Some(Dispute::AlsoTrueMinimum(true_minimum)),
    ..Facts::DEFAULT
};

const MODULUS: u64 = 1_000_000_007;

/// From a tower on peg 1 to the position after this many moves of the usual solution.
fn after_moves(moves: u64) -> String {
    let transfer = Transfer { disks: 64 - moves.leading_zeros(), from: Peg::A, to: Peg::B };
    let pegs =
        |step| joined(Position::after(transfer, step).pegs().iter().map(|peg| peg.number()), " ");
    format!("{}\n{}\n{}", transfer.disks, pegs(0), pegs(moves.into()))
}

fn tests() -> TestPlan {
    let multiples = [1, 2, 3, 1000].map(|factor| factor * MODULUS);
    let around = multiples.into_iter().flat_map(|moves| moves - 1..=moves + 1);
    grouped_pairs(1..=10_000, usize::MAX).group(around.map(after_moves))
}

/// The bits of a plan's number of moves, the highest first. Remainders could not be compared.
fn plan(ends: [(&Position, Peg); 2], smaller: u32, crosses: bool) -> Vec<u64> {
    let mut bits = vec![0; smaller as usize + 3];
    bits[0] += 1;
    bits[smaller as usize] += u64::from(crosses);
    for key in ends.iter().flat_map(|(position, peg)| position.gathering(smaller, *peg)) {
        bits[key.disk as usize - 1] += 1;
    }
    for at in 1..bits.len() {
        (bits[at], bits[at - 1]) = (bits[at] + bits[at - 1] / 2, bits[at - 1] % 2);
    }
    bits.into_iter().rev().collect()
}

fn true_minimum(input: &mut Input, out: &mut Output) -> Result<()> {
    FACTS.cases.each(input, out, |input, out, _| {
        let disks = input.number("the number of disks", 1..=1_000_000)?;
        let (start, goal) = (Position::read(input, disks)?, Position::read(input, disks)?);
        let largest = start.pegs().iter().zip(goal.pegs()).rposition(|(a, b)| a != b);
        let bits = largest.map_or(Vec::new(), |index| {
            let (from, to) = (start.pegs()[index], goal.pegs()[index]);
            let straight =
                plan([(&start, from.third(to)), (&goal, from.third(to))], index as u32, false);
            straight.min(plan([(&start, to), (&goal, from)], index as u32, true))
        });
        writeln!(out, "{}", bits.iter().fold(0, |moves, bit| (2 * moves + bit) % MODULUS))
    })
}
