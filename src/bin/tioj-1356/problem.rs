//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::TIOJ,
    id: "1356",
    title: "Tower of Hanoi through the middle peg",
    url: "https://tioj.ck.tp.edu.tw/problems/1356",
    summary: "list and number, neighbours only",
    chinese_summary: "只能移到相邻的柱子，输出步骤并编号",
    family: Family::RestrictedMoves,
    level: Level::Easy,
    ideas: &[Idea::Recursion],
    time_limit: Known(Seconds(1.0)),
    memory_limit: Known(Megabytes(64)),
    compared_with: ComparedWith::PublicSolution,
    tests: || every_size(1..=10),
    checker: Checker::Replay(rules),
    ..Facts::DEFAULT
};

fn rules(input: &mut Input) -> Result<Option<Game>> {
    let listing =
        Listing::new("#{step} : move the dish from #{from} to #{to}\n").pegs(["1", "2", "3"]);
    Ok(Some(Game::neighbours(&listing, input.number("the number of disks", 0..=40)?)))
}
