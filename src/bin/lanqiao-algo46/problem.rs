//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::LANQIAO,
    id: "ALGO-46",
    title: "Hanoi问题",
    summary: "count when a move carries m disks",
    chinese_summary: "一次可移 m 个盘子，求步数",
    family: Family::Counts,
    level: Level::Easy,
    ideas: &[Idea::Recurrence],
    time_limit: Known(Seconds(1.0)),
    memory_limit: Known(Megabytes(512)),
    compared_with: ComparedWith::PublicSolution,
    tests,
    ..Facts::DEFAULT
};

fn validate(input: &mut Input) -> Result<()> {
    let disks = input.number("n", 0..=8)?;
    input.number("m", 0..=disks)?;
    Ok(())
}

fn tests() -> TestPlan {
    let all = (1..=8).flat_map(|disks| (1..=disks).map(move |block| format!("{disks} {block}")));
    let tests = TestPlan::new(1..=8).validator(validate).each(all);
    tests.random(|rng, disks| format!("{disks} {}", rng.within(1..=disks)))
}
