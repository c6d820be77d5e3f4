//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::CODEFORCES,
    id: "2073D",
    title: "Tower of Hanoi",
    url: "https://codeforces.com/contest/2073/problem/D",
    other_ids: &[id("Luogu P15495"), id("https://codeforces.com/problemset/problem/2073/D")],
    summary: "gather any range of disks, with changes",
    chinese_summary: "带修改，询问集中一段盘子的步数",
    family: Family::AnyPosition,
    level: Level::Expert,
    ideas: &[Idea::Binary, Idea::SegmentTree],
    time_limit: Known(Seconds(2.0)),
    compared_with: ComparedWith::JudgesData,
    modulus: Some(998_244_353),
    tests,
    ..Facts::DEFAULT
};

/// One operation in `changes_in` is a change, and the last is always a question.
fn text(rng: &mut Rng, disks: u32, operations: u32, changes_in: usize) -> String {
    let rods = peg_numbers(&any_position(rng, disks), " ");
    let operation =
        |left: u32| match (rng.skewed(1..=disks), left > 0 && rng.below(changes_in) == 0) {
            (_, true) => format!("c {} {}", rng.within(1..=disks), rng.within(1..=3)),
            (low, false) => format!("s {low} {}", disks + low - rng.skewed(low..=disks)),
        };
    format!("{disks} {operations}\n{rods}\n{}", joined((0..operations).rev().map(operation), "\n"))
}

fn validate(input: &mut Input) -> Result<()> {
    input.number("n", 1..=100_000)?;
    input.number("q", 1..=100_000)?;
    Ok(())
}

fn tests() -> TestPlan {
    let whole = |position: Position| {
        format!("{0} 1\n{1}\ns 1 {0}", position.pegs().len(), peg_numbers(&position, " "))
    };
    let around_modulus = (998_244_352..=998_244_354).map(|moves| at_distance(31, moves, Peg::A));
    let tests = TestPlan::new(1..=100_000).validator(validate);
    let tests = tests.random(|rng, disks| text(rng, disks, 3 * disks, 2)).random_up_to(600);
    let tests = tests.each((1..=2).flat_map(all_positions).chain(around_modulus).map(whole));
    let largest = [2, 1000].map(|changes_in| text(&mut Rng(1), 100_000, 100_000, changes_in));
    tests.each_random((1..=9).chain([31, 32, 33, 64, 65, 1024, 1025])).each(largest)
}
