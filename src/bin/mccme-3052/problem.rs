//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::MCCME,
    id: "3052",
    title: "Циклические башни",
    url: "https://informatics.msk.ru/mod/statements/view.php?chapterid=3052",
    summary: "list with clockwise moves only",
    chinese_summary: "只能顺时针移动，输出步骤",
    family: Family::RestrictedMoves,
    level: Level::Medium,
    ideas: &[Idea::Recursion],
    compared_with: ComparedWith::PublicSolution,
    tests: || every_size(1..=10),
    checker: Checker::ReplayAny(rules),
    ..Facts::DEFAULT
};

fn rules(input: &mut Input) -> Result<Option<Game>> {
    let disks = input.number("the number of disks", 0..=12)?;
    let [start, goal] = [0, 2].map(|peg| Board::tower(disks, PegIndex(peg), 3));
    let game =
        Game::between(&Listing::new("{disk} {from} {to}\n"), start, goal, Length::AtMost(200_000));
    let forbids = |_, from: PegIndex, to: PegIndex| {
        (to.0 != (from.0 + 1) % 3)
            .then_some("a disk may go only from 1 to 2, from 2 to 3, or from 3 to 1")
    };
    Ok(Some(Game { forbids, ..game }))
}
