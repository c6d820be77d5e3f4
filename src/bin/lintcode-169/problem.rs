//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::LINTCODE,
    id: "169",
    title: "Tower of Hanoi",
    url: "https://www.lintcode.com/problem/169/",
    other_ids: &[id("https://www.lintcode.com/problem/tower-of-hanoi")],
    summary: "return the moves as sentences",
    chinese_summary: "以句子的形式返回步骤",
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
    class: Some("Solution"),
    name: "towerOfHanoi",
    parameters: &[Parameter::Number("n")],
    returns: Returns::Strings,
    signatures: &[
        signature(Language::Cpp),
        signature(Language::Java).in_public_class(),
        signature(Language::Python).named("tower_of_hanoi"),
    ],
};

fn rules(input: &mut Input) -> Result<Option<Game>> {
    let listing = Listing::new("\"from {from} to {to}\"").before("[").separator(",").after("]\n");
    let disks = input.number("the number of disks", 0..=22)?;
    Ok(Some(Game::tower(&listing, disks)))
}
