//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::GEEKSFORGEEKS,
    title: "Tower Of Hanoi",
    url: "https://www.geeksforgeeks.org/problems/tower-of-hanoi-1587115621/1",
    summary: "return the number of moves",
    chinese_summary: "返回步数",
    family: Family::Functions,
    level: Level::Beginner,
    ideas: &[Idea::Recursion, Idea::Recurrence],
    compared_with: ComparedWith::PublicSolution,
    // The statement allows 0, but the site's own tests seem not to have it.
    tests: || {
        every_size(1..=20).validator(|input| input.number("n", 0..=20).map(drop)).untested("0")
    },
    function: Some(FUNCTION),
    ..Facts::DEFAULT
};

const FUNCTION: Function = Function {
    class: Some("Solution"),
    name: "towerOfHanoi",
    parameters: &[
        Parameter::Number("n"),
        Parameter::Fixed("from", 1),
        Parameter::Fixed("to", 3),
        Parameter::Fixed("aux", 2),
    ],
    returns: Returns::Integer,
    signatures: &[
        signature(Language::C),
        signature(Language::Cpp),
        signature(Language::Java),
        signature(Language::JavaScript),
        signature(Language::Python),
    ],
};
