//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::ZEROJUDGE,
    id: "e790",
    title: "倉庫整理",
    url: "https://zerojudge.tw/ShowProblem?problemid=e790",
    summary: "name move k in a sentence",
    family: Family::MoveK,
    level: Level::Medium,
    ideas: &[Idea::Binary],
    compared_with: ComparedWith::PublicSolution,
    hint: "Which move does the largest disk make? Is move k before that one, or after it?",
    tests: || single_steps(1..=60),
    ..Facts::DEFAULT
};
