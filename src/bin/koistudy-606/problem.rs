//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::KOISTUDY,
    id: "606",
    title: "The Tower of Hanoi II",
    url: "http://koistudy.net/?mid=prob_page&NO=606",
    summary: "list and count, neighbours only",
    chinese_summary: "只能移到相邻的柱子，输出步骤和步数",
    family: Family::RestrictedMoves,
    level: Level::Easy,
    ideas: &[Idea::Recursion],
    compared_with: ComparedWith::PublicSolution,
    time_limit: Known(Seconds(2.0)),
    tests: || every_size(1..=12),
    checker: Checker::Replay(rules),
    ..Facts::DEFAULT
};

fn rules(input: &mut Input) -> Result<Option<Game>> {
    let listing = Listing::new("{disk} : {from}->{to}\n").after("{total}\n");
    Ok(Some(Game::neighbours(&listing, input.number("the number of disks", 0..=40)?)))
}
