//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::EOLYMP,
    id: "2170",
    title: "Repair in Hanoi",
    url: "https://basecamp.eolymp.com/en/problems/2170",
    other_ids: &[id("mccme 3051")],
    summary: "list with neighbouring pegs only",
    family: Family::RestrictedMoves,
    level: Level::Easy,
    ideas: &[Idea::Recursion],
    time_limit: Known(Seconds(1.0)),
    memory_limit: Known(Megabytes(128)),
    hint: "The largest disk must stop on peg 2. Where are the others during each of its two \
           moves?",
    doubt: "We have not seen a sample, so the layout of a line comes from the statement's words. \
            The judge may also accept longer lists.",
    tests: || every_size(1..=7),
    checker: Checker::Replay(rules),
    ..Facts::DEFAULT
};

fn rules(input: &mut Input) -> Result<Option<Game>> {
    let listing = Listing::new("{disk} {from} {to}\n").pegs(["1", "2", "3"]);
    Ok(Some(Game::neighbours(&listing, input.number("the number of disks", 0..=40)?)))
}
