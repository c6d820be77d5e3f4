//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::CODEFORCES,
    id: "392B",
    title: "Tower of Hanoi",
    url: "https://codeforces.com/problemset/problem/392/B",
    other_ids: &[id("https://codeforces.com/contest/392/problem/B")],
    summary: "find the cheapest way when moves cost",
    chinese_summary: "每步有代价，求最小总代价",
    family: Family::RestrictedMoves,
    level: Level::Hard,
    ideas: &[Idea::DynamicProgramming],
    compared_with: ComparedWith::PublicSolution,
    tests,
    ..Facts::DEFAULT
};

fn text(disks: u32, [a, b, c, d, e, f]: [u32; 6]) -> String {
    format!("0 {a} {b}\n{c} 0 {d}\n{e} {f} 0\n{disks}")
}

fn validate(input: &mut Input) -> Result<()> {
    for from in 1..=3 {
        for to in 1..=3 {
            let prices = if from == to { 0..=0 } else { 1..=10_000 };
            input.number(format_args!("the price from rod {from} to rod {to}"), prices)?;
        }
    }
    input.number("n", 1..=40)?;
    Ok(())
}

fn tests() -> TestPlan {
    let random = |rng: &mut Rng, disks| text(disks, [(); 6].map(|()| rng.skewed(1..=10_000)));
    // Every table in which each move is either cheap or dear.
    let extremes =
        (0..64).map(|bits| text(4, [0, 1, 2, 3, 4, 5].map(|at| [1, 9999][bits >> at & 1])));
    // The last totals are odd and above 2^53, so a double rounds them.
    let dearest = [[10_000; 6], [9999; 6], [9999, 9997, 9998, 9995, 10_000, 9993]];
    let tests = TestPlan::new(1..=40).validator(validate).random(random);
    let tests = tests.each_random([1, 2, 3].repeat(6)).each(extremes).each_random(5..=40);
    tests.each(dearest.map(|prices| text(40, prices)))
}
