//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::UOJ,
    id: "167",
    title: "元旦老人与汉诺塔",
    url: "https://uoj.ac/problem/167",
    summary: "count the ways of at most m moves",
    chinese_summary: "求不超过 m 步的走法数",
    family: Family::AnyPosition,
    level: Level::Hard,
    ideas: &[Idea::Counting, Idea::DynamicProgramming],
    time_limit: Known(Seconds(1.0)),
    memory_limit: Known(Megabytes(256)),
    compared_with: ComparedWith::PublicSolution,
    modulus: Some(998_244_353),
    tests,
    ..Facts::DEFAULT
};

fn text(most_moves: u32, [start, goal]: &Pair) -> String {
    let disks = start.pegs().len();
    format!("{disks} {most_moves}\n{}\n{}", peg_numbers(start, " "), peg_numbers(goal, " "))
}

/// Two random positions are nearly always too far apart. So here only the smallest disks differ.
fn random_case(rng: &mut Rng, disks: u32) -> String {
    let moving = rng.within(1..=disks.min(7));
    let pair = any_pair(rng, disks, moving);
    text(rng.skewed(1..=100), &pair)
}

/// The largest disk goes from A to C, while the others are on B.
fn largest_moves(disks: usize) -> Pair {
    [Peg::A, Peg::C].map(|peg| Position::new([vec![Peg::B; disks - 1], vec![peg]].concat()))
}

fn validate(input: &mut Input) -> Result<()> {
    input.number("n", 1..=100)?;
    input.number("m", 1..=100).map(drop)
}

fn tests() -> TestPlan {
    let towers = |disks, goal| [tower(disks, Peg::A), tower(disks, goal)];
    TestPlan::new(1..=100)
        .validator(validate)
        .random(random_case)
        .each([1, 2, 3].map(|moves| text(moves, &towers(1, Peg::A))))
        .each([2, 3, 4, 9].map(|moves| text(moves, &towers(2, Peg::C))))
        .each([1, 5].map(|moves| text(moves, &largest_moves(3))))
        .each([62, 63, 64, 100].map(|moves| text(moves, &towers(6, Peg::C))))
        .each_random([2, 3, 4, 5, 7, 8, 20, 50, 100])
        .each([1, 100].map(|moves| text(moves, &largest_moves(100))))
        .each([Peg::A, Peg::C].map(|goal| text(100, &towers(100, goal))))
}
