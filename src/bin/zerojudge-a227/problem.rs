//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::ZEROJUDGE,
    id: "a227",
    title: "三龍杯 -> 河內之塔",
    url: "https://zerojudge.tw/ShowProblem?problemid=a227",
    summary: "list the moves, case by case",
    chinese_summary: "多组数据，输出步骤",
    family: Family::Listings,
    level: Level::Beginner,
    ideas: &[Idea::Recursion],
    compared_with: ComparedWith::PublicSolution,
    cases: Cases::UntilEnd,
    tests: || every_size_in_groups(1..=15).random_up_to(8),
    checker: Checker::Listing(format),
    ..Facts::DEFAULT
};

fn format() -> Format {
    let mut format = Format { between: "\n".into(), ..Format::of(super::main::LISTING) };
    format.shape.cases = FACTS.cases;
    format
}
