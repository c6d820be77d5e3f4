//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::NOWCODER,
    id: "NC67",
    title: "汉诺塔问题",
    url: "https://www.nowcoder.com/practice/7d6cab7d435048c4b05251bf44e9f185",
    summary: "return the moves from left to right",
    chinese_summary: "返回从 left 到 right 的步骤",
    family: Family::Functions,
    level: Level::Beginner,
    ideas: &[Idea::Recursion],
    compared_with: ComparedWith::PublicSolution,
    tests: || every_size(1..=16),
    checker: Checker::Replay(rules),
    function: Some(FUNCTION),
    ..Facts::DEFAULT
};

const FUNCTION: Function = Function {
    class: Some("Solution"),
    name: "getSolution",
    parameters: &[Parameter::Number("n")],
    returns: Returns::Strings,
    signatures: &[
        signature(Language::Cpp),
        signature(Language::Java).returning("ArrayList<String>").in_public_class(),
        signature(Language::Python),
    ],
};

fn rules(input: &mut Input) -> Result<Option<Game>> {
    let listing =
        Listing::new("\"move from {from} to {to}\"").before("[").separator(",").after("]\n");
    let disks = input.number("the number of disks", 0..=22)?;
    Ok(Some(Game::tower(&listing.pegs(["left", "mid", "right"]), disks)))
}
