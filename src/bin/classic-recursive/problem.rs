//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::CLASSIC,
    title: "The recursion",
    summary: "list the moves with the textbook function",
    chinese_summary: "用教材上的递归函数输出步骤",
    family: Family::Classic,
    level: Level::Beginner,
    ideas: &[Idea::Recursion],
    time_limit: Guess(Seconds(10.0)),
    tests: || every_size(1..=20),
    checker: Checker::Replay(rules),
    ..Facts::DEFAULT
};

fn rules(input: &mut Input) -> Result<Option<Game>> {
    let disks = input.number("the number of disks", 0..=64)?;
    Ok(Some(Game::tower(&Listing::new("{disk} {from}->{to}\n").goal(Peg::B), disks)))
}
