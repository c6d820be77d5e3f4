//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::CODEWARS,
    title: "Hanoi record",
    url: "https://www.codewars.com/kata/534eb5ad704a49dcfa000ba6",
    summary: "return the number of moves",
    chinese_summary: "返回步数",
    family: Family::Functions,
    level: Level::Beginner,
    ideas: &[Idea::Recurrence],
    time_limit: Known(Seconds(12.0)),
    compared_with: ComparedWith::PublicSolution,
    tests: || every_size(1..=30),
    function: Some(FUNCTION),
    ..Facts::DEFAULT
};

const FUNCTION: Function = Function {
    class: None,
    name: "hanoi",
    parameters: &[Parameter::Number("disks")],
    returns: Returns::Integer,
    signatures: &[
        signature(Language::Cpp).taking("unsigned").returning("unsigned long long"),
        signature(Language::JavaScript),
        signature(Language::Python),
        signature(Language::Rust).taking("u8").returning("u128"),
    ],
};
