//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::BAEKJOON,
    id: "9941",
    title: "One Move from Towers of Hanoi",
    url: "https://www.acmicpc.net/problem/9941",
    summary: "name move k, with k before n",
    chinese_summary: "求第 k 步，先输入 k 后输入 n",
    family: Family::MoveK,
    level: Level::Medium,
    ideas: &[Idea::Binary],
    compared_with: ComparedWith::PublicSolution,
    other_ids: &[id("NCNA 2013 C")],
    time_limit: Known(Seconds(3.0)),
    memory_limit: Known(Megabytes(128)),
    cases: Cases::UntilTwoZeros,
    tests,
    ..Facts::DEFAULT
};

/// Turns `n k` into `k n`.
fn swapped(case: String) -> String {
    joined(case.rsplit(' '), " ")
}

fn validate(input: &mut Input) -> Result<()> {
    input.number("k", 1..=2u64.pow(60) - 1)?;
    input.number("n", 1..=60)?;
    Ok(())
}

fn tests() -> TestPlan {
    let small = (2..=5).flat_map(|disks| all_steps(disks, 1));
    TestPlan::new(1..=60)
        .validator(validate)
        .random(|rng, disks| swapped(random_step(rng, disks)))
        .each(["1 1"])
        .group(small.map(swapped))
        .group((1..=60).flat_map(key_steps).map(swapped))
        .group_random((1..=60).cycle().take(1000))
}
