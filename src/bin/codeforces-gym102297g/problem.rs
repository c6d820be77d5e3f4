//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::CODEFORCES,
    id: "gym 102297 G",
    title: "Towers of Hanoi Grid",
    url: "https://codeforces.com/gym/102297/problem/G",
    other_ids: &[id("Baekjoon 25938").limits(Seconds(1.0), Megabytes(1024)), id("102297G")],
    summary: "cross a grid of pegs",
    chinese_summary: "穿过柱子组成的网格",
    family: Family::MorePegs,
    level: Level::Medium,
    ideas: &[Idea::Counting],
    time_limit: Guess(Seconds(1.0)),
    memory_limit: Guess(Megabytes(1024)),
    compared_with: ComparedWith::PublicSolution,
    cases: Cases::Counted,
    tests,
    ..Facts::DEFAULT
};

fn validate(input: &mut Input) -> Result<()> {
    input.number("d", 2..=100)?;
    input.number("n", 2..=100)?;
    Ok(())
}

fn tests() -> TestPlan {
    let all = |most| {
        (2..=most).flat_map(move |disks| (2..=most).map(move |side| format!("{disks} {side}")))
    };
    let tests = TestPlan::new(2..=100).validator(validate);
    let tests = tests.random(|rng, disks| format!("{disks} {}", rng.skewed(2..=100)));
    tests.each(all(3)).group(all(11)).group(all(100))
}
