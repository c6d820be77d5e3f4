//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::OPENJUDGE,
    id: "4147",
    title: "汉诺塔问题",
    url: "http://cs101.openjudge.cn/practice/04147/",
    summary: "list the moves to the third named peg",
    chinese_summary: "柱名由输入给出，移到第三根",
    family: Family::Listings,
    level: Level::Easy,
    ideas: &[Idea::Recursion],
    time_limit: Guess(Seconds(1.0)),
    compared_with: ComparedWith::PublicSolution,
    tests: || named_pegs(1..=16),
    checker: Checker::Listing(|| Format::of(super::main::LISTING).with_names()),
    ..Facts::DEFAULT
};
