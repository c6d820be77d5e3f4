//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::MCCME,
    id: "3050",
    title: "Ханойские башни",
    url: "https://informatics.msk.ru/mod/statements/view.php?chapterid=3050",
    summary: "list the moves with their disks",
    chinese_summary: "输出步骤和盘子编号",
    family: Family::Listings,
    level: Level::Beginner,
    ideas: &[Idea::Recursion],
    compared_with: ComparedWith::PublicSolution,
    tests: || every_size(1..=10),
    checker: Checker::Listing(|| Format::of(super::main::LISTING)),
    ..Facts::DEFAULT
};
