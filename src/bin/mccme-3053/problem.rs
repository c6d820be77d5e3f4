//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::MCCME,
    id: "3053",
    title: "Несправедливые башни",
    url: "https://informatics.msk.ru/mod/statements/view.php?chapterid=3053",
    summary: "list when disk 1 avoids peg 2",
    chinese_summary: "1 号盘不能放在 2 号柱上",
    family: Family::RestrictedMoves,
    level: Level::Medium,
    ideas: &[Idea::Recursion],
    compared_with: ComparedWith::PublicSolution,
    tests: || every_size(1..=10),
    checker: Checker::ReplayAny(rules),
    ..Facts::DEFAULT
};

fn rules(input: &mut Input) -> Result<Option<Game>> {
    let disks = input.number("the number of disks", 1..=11)?;
    let [start, goal] = [0, 2].map(|peg| Board::tower(disks, PegIndex(peg), 3));
    let listing = Listing::new("{disk} {from} {to}\n");
    let game = Game::between(&listing, start, goal, Length::AtMost(200_000));
    let forbids =
        |disk, _, to| (disk == 1 && to == PegIndex(1)).then_some("disk 1 may never lie on peg 2");
    Ok(Some(Game { forbids, ..game }))
}
