//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::CLASSIC,
    title: "Trace",
    summary: "list steps, disks and pegs",
    family: Family::Classic,
    level: Level::Beginner,
    ideas: &[Idea::Recursion],
    time_limit: Guess(Seconds(10.0)),
    hint: "Which disk does a call for n disks move itself, and which does it leave to other \
           calls?",
    tests: || every_size(1..=20),
    checker: Checker::Listing(|| Format::of(super::main::LISTING)),
    ..Facts::DEFAULT
};
