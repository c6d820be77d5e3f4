//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::MCCME,
    id: "3050",
    title: "Ханойские башни",
    url: "https://informatics.msk.ru/mod/statements/view.php?chapterid=3050",
    summary: "list the moves with their disks",
    family: Family::Listings,
    level: Level::Beginner,
    ideas: &[Idea::Recursion],
    compared_with: ComparedWith::PublicSolution,
    hint: "A call for n disks moves only one disk itself. Which one?",
    doubt: "The format and the bound on n come from another site's copy of the task.",
    tests: || every_size(1..=10),
    checker: Checker::Listing(|| Format::of(super::main::LISTING)),
    ..Facts::DEFAULT
};
