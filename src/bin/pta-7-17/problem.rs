//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::PTA,
    id: "7-17",
    title: "汉诺塔的非递归实现",
    url: "https://pintia.cn/problem-sets/15/exam/problems/821",
    summary: "list the moves without recursion",
    chinese_summary: "用非递归的方法输出步骤",
    family: Family::Listings,
    level: Level::Easy,
    ideas: &[Idea::Binary, Idea::Simulation],
    time_limit: Known(Seconds(0.4)),
    memory_limit: Known(Megabytes(64)),
    compared_with: ComparedWith::PublicSolution,
    tests: || every_size(1..=20),
    checker: Checker::Replay(rules),
    ..Facts::DEFAULT
};

fn rules(input: &mut Input) -> Result<Option<Game>> {
    let disks = input.number("the number of disks", 0..=64)?;
    Ok(Some(Game::tower(&Listing::new("{from} -> {to}\n").pegs(["a", "b", "c"]), disks)))
}
