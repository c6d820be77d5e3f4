//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::GEEKSFORGEEKS,
    title: "Help the Old Man!!!",
    url: "https://www.geeksforgeeks.org/problems/help-the-old-man3848/1",
    summary: "return move n",
    chinese_summary: "返回第 n 步",
    family: Family::Functions,
    level: Level::Easy,
    ideas: &[Idea::Recursion, Idea::Binary],
    compared_with: ComparedWith::PublicSolution,
    tests,
    function: Some(FUNCTION),
    ..Facts::DEFAULT
};

const FUNCTION: Function = Function {
    class: Some("Solution"),
    name: "shiftPile",
    parameters: &[Parameter::Number("N"), Parameter::Number("n")],
    returns: Returns::Move,
    signatures: &[
        signature(Language::Cpp),
        signature(Language::Java).as_static(),
        signature(Language::Python),
    ],
};

/// The statement gives no answer for a move after the last one.
fn last_move(plates: u32) -> u32 {
    ((1 << plates) - 1).min(1000)
}

fn read_case(input: &mut Input) -> Result<()> {
    let plates = input.number("N", 1..=20)?;
    input.number("n", 1..=last_move(plates)).map(drop)
}

fn tests() -> TestPlan {
    TestPlan::new(1..=20)
        .validator(read_case)
        .random(|rng, plates| format!("{plates} {}", rng.within(1..=last_move(plates))))
        .each((1..=3).flat_map(|plates| all_steps(plates, 1)))
        .each(["10 511", "10 512", "10 513", "9 511"])
        .each_random(4..=20)
        .each(["19 1", "20 1", "19 1000", "20 1000"])
}
