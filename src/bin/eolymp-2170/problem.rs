//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::EOLYMP,
    id: "2170",
    title: "Repair in Hanoi",
    url: "https://basecamp.eolymp.com/en/problems/2170",
    other_ids: &[id("mccme 3051")],
    summary: "list with neighbouring pegs only",
    chinese_summary: "只能移到相邻的柱子，输出步骤",
    family: Family::RestrictedMoves,
    level: Level::Easy,
    ideas: &[Idea::Recursion],
    time_limit: Known(Seconds(1.0)),
    memory_limit: Known(Megabytes(128)),
    tests: || every_size(1..=7),
    checker: Checker::Replay(rules),
    ..Facts::DEFAULT
};

fn rules(input: &mut Input) -> Result<Option<Game>> {
    let listing = Listing::new("{disk} {from} {to}\n").pegs(["1", "2", "3"]);
    Ok(Some(Game::neighbours(&listing, input.number("the number of disks", 0..=40)?)))
}
