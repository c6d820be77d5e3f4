//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::YBT,
    id: "1205",
    title: "汉诺塔问题",
    url: "http://ybt.ssoier.cn:8088/problem_show.php?pid=1205",
    other_ids: &[id("OpenJudge NOI 6261"), id("http://noi.openjudge.cn/ch0202/6261/")],
    summary: "list the moves to the second named peg",
    chinese_summary: "柱名由输入给出，移到第二根",
    family: Family::Listings,
    level: Level::Easy,
    ideas: &[Idea::Recursion],
    time_limit: Known(Seconds(1.0)),
    memory_limit: Known(Megabytes(64)),
    compared_with: ComparedWith::PublicSolution,
    tests: || named_pegs(1..=19),
    checker: Checker::Listing(|| Format::of(super::main::LISTING).with_names()),
    ..Facts::DEFAULT
};
