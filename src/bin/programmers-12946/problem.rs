//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::PROGRAMMERS,
    id: "12946",
    title: "하노이의 탑",
    url: "https://school.programmers.co.kr/learn/courses/30/lessons/12946",
    summary: "return the moves as pairs",
    chinese_summary: "以数对的形式返回步骤",
    family: Family::Functions,
    level: Level::Beginner,
    ideas: &[Idea::Recursion],
    compared_with: ComparedWith::PublicSolution,
    tests: || every_size(1..=15),
    checker: Checker::Replay(rules),
    function: Some(FUNCTION),
    ..Facts::DEFAULT
};

const FUNCTION: Function = Function {
    class: None,
    name: "solution",
    parameters: &[Parameter::Number("n")],
    returns: Returns::Pairs,
    signatures: &[
        signature(Language::Cpp),
        signature(Language::Java).or_any_other_type(),
        signature(Language::JavaScript),
        signature(Language::Python),
    ],
};

fn rules(input: &mut Input) -> Result<Option<Game>> {
    let listing = Listing::new("[{from},{to}]").before("[").separator(",").after("]\n");
    let disks = input.number("the number of disks", 0..=22)?;
    Ok(Some(Game::tower(&listing.pegs(["1", "2", "3"]), disks)))
}
