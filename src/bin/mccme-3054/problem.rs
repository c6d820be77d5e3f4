//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::MCCME,
    id: "3054",
    title: "Сортирующие башни",
    url: "https://informatics.msk.ru/mod/statements/view.php?chapterid=3054",
    summary: "split odd from even, for any n",
    chinese_summary: "任意 n，把奇偶盘子分开",
    family: Family::AnyPosition,
    level: Level::Medium,
    ideas: &[Idea::Recursion, Idea::Greedy],
    compared_with: ComparedWith::PublicSolution,
    tests: || every_size(1..=10),
    checker: Checker::ReplayAny(rules),
    ..Facts::DEFAULT
};

fn rules(input: &mut Input) -> Result<Option<Game>> {
    let disks = input.number("the number of disks", 0..=18)?;
    let split = Position::new([Peg::B, Peg::C].into_iter().cycle().take(disks as usize).collect());
    let (start, goal) = (Board::tower(disks, PegIndex(0), 3), Board::of(&split));
    let listing = Listing::new("{disk} {from} {to}\n");
    Ok(Some(Game::between(&listing, start, goal, Length::AtMost(200_000))))
}
