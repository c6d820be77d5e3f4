//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::CLASSIC,
    title: "The recursion",
    summary: "list the moves with the textbook function",
    family: Family::Classic,
    level: Level::Beginner,
    ideas: &[Idea::Recursion],
    time_limit: Guess(Seconds(10.0)),
    hint: "Suppose that you already have a function which can carry n - 1 disks between any \
           two pegs. How would you use it?",
    tests: || every_size(1..=20),
    checker: Checker::Replay(rules),
    ..Facts::DEFAULT
};

fn rules(input: &mut Input) -> Result<Option<Game>> {
    let disks = input.number("the number of disks", 0..=64)?;
    Ok(Some(Game::tower(&Listing::new("{disk} {from}->{to}\n").goal(Peg::B), disks)))
}
