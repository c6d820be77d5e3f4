//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::FREECODECAMP,
    title: "Implement the Tower of Hanoi Algorithm",
    url: "https://www.freecodecamp.org/learn/python-v9/lab-tower-of-hanoi/implement-the-tower-of-hanoi-algorithm",
    summary: "return every position in one string",
    chinese_summary: "用一个字符串返回每个局面",
    family: Family::Functions,
    level: Level::Beginner,
    ideas: &[Idea::Recursion, Idea::Simulation],
    compared_with: ComparedWith::PublicSolution,
    // The site never tests one disk.
    tests: || every_size(2..=11).validator(|input| input.number("n", 1..=11).map(drop)).untested("1"),
    checker: Checker::QuotedLines,
    function: Some(FUNCTION),
    ..Facts::DEFAULT
};

const FUNCTION: Function = Function {
    class: None,
    name: "hanoi_solver",
    parameters: &[Parameter::Number("n")],
    returns: Returns::Text,
    signatures: &[signature(Language::Python)],
};
