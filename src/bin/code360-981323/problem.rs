//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::CODE360,
    id: "981323",
    title: "Tower of Hanoi",
    url: "https://www.naukri.com/code360/problems/tower-of-hanoi_981323",
    summary: "return the moves as pairs, to peg 2 or 3",
    chinese_summary: "返回步骤，终点是 2 号或 3 号柱",
    family: Family::Functions,
    level: Level::Beginner,
    ideas: &[Idea::Recursion],
    time_limit: Known(Seconds(1.0)),
    compared_with: ComparedWith::PublicSolution,
    tests: || every_size(1..=12),
    checker: Checker::ReplayAny(rules),
    function: Some(FUNCTION),
    ..Facts::DEFAULT
};

const FUNCTION: Function = Function {
    class: None,
    name: "towerOfHanoi",
    parameters: &[Parameter::Number("n")],
    returns: Returns::Pairs,
    signatures: &[
        signature(Language::Cpp),
        signature(Language::Java)
            .returning("ArrayList<ArrayList<Integer>>")
            .as_static()
            .in_public_class(),
        signature(Language::Python),
    ],
};

fn rules(input: &mut Input) -> Result<Option<Game>> {
    let disks = input.number("the number of disks", 1..=22)?;
    let listing = Listing::new("[{from},{to}]").before("[").separator(",").after("]\n");
    let [start, goal] = [Peg::A, Peg::C].map(|peg| Board::tower(disks, peg.into(), 3));
    let game = Game::between(&listing, start, goal, Length::Fewest((1 << disks) - 1));
    Ok(Some(Game { ends_on: EndsOn::AnotherPeg, ..game }))
}
