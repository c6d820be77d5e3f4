//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::KOISTUDY,
    id: "606",
    title: "The Tower of Hanoi II",
    url: "http://koistudy.net/?mid=prob_page&NO=606",
    summary: "list and count, neighbours only",
    family: Family::RestrictedMoves,
    level: Level::Easy,
    ideas: &[Idea::Recursion],
    compared_with: ComparedWith::PublicSolution,
    hint: "The largest disk now needs two moves. Where must the others be for each of them?",
    doubt: "Our copy of the statement does not say that the list must be the shortest. We demand \
        it.",
    time_limit: Known(Seconds(2.0)),
    tests: || every_size(1..=12),
    checker: Checker::Replay(rules),
    ..Facts::DEFAULT
};

fn rules(input: &mut Input) -> Result<Option<Game>> {
    let listing = Listing::new("{disk} : {from}->{to}\n").after("{total}\n");
    Ok(Some(Game::neighbours(&listing, input.number("the number of disks", 0..=40)?)))
}
