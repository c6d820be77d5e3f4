//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::BAEKJOON,
    id: "1914",
    title: "하노이 탑",
    url: "https://www.acmicpc.net/problem/1914",
    summary: "count the moves, list them if few",
    chinese_summary: "求步数，盘子少时输出步骤",
    family: Family::Listings,
    level: Level::Easy,
    ideas: &[Idea::Recursion, Idea::Recurrence, Idea::BigIntegers],
    time_limit: Known(Seconds(6.0)),
    memory_limit: Known(Megabytes(128)),
    compared_with: ComparedWith::PublicSolution,
    tests: || every_size(1..=100),
    checker: Checker::Replay(rules),
    ..Facts::DEFAULT
};

fn rules(input: &mut Input) -> Result<Option<Game>> {
    let listing = Listing::new("{from} {to}\n").before("{total}\n").pegs(["1", "2", "3"]);
    let disks = input.number("the number of disks", 0..=127)?;
    Ok((disks <= 20).then(|| Game::tower(&listing, disks)))
}
