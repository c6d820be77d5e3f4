//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::NOWCODER,
    id: "CD22",
    title: "用栈来求解汉诺塔问题",
    url: "https://www.nowcoder.com/practice/1a2f618b3433487295657b3414f4e7c4",
    summary: "list the moves through `mid`",
    chinese_summary: "每步都要经过 mid，输出步骤",
    family: Family::RestrictedMoves,
    level: Level::Easy,
    ideas: &[Idea::Recursion],
    compared_with: ComparedWith::PublicSolution,
    tests: || every_size(1..=12),
    checker: Checker::Replay(rules),
    ..Facts::DEFAULT
};

fn rules(input: &mut Input) -> Result<Option<Game>> {
    let listing =
        Listing::new("Move {disk} from {from} to {to}\n").after("It will move {total} steps.\n");
    Ok(Some(Game::neighbours(
        &listing.pegs(["left", "mid", "right"]),
        input.number("the number of disks", 0..=40)?,
    )))
}
