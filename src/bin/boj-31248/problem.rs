//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::BAEKJOON,
    id: "31248",
    title: "3+1 하노이 탑",
    url: "https://www.acmicpc.net/problem/31248",
    summary: "list when no disk may leave peg D",
    chinese_summary: "盘子到了 D 柱就不能再动",
    family: Family::MorePegs,
    level: Level::Medium,
    ideas: &[Idea::Recursion, Idea::Recurrence],
    time_limit: Known(Seconds(2.0)),
    memory_limit: Known(Megabytes(1024)),
    has_no_allowance: true,
    compared_with: ComparedWith::PublicSolution,
    tests: || every_size(1..=20),
    checker: Checker::ReplayAny(rules),
    ..Facts::DEFAULT
};

const D: PegIndex = PegIndex(3);

fn rules(input: &mut Input) -> Result<Option<Game>> {
    let disks = super::main::read_disks(input)?;
    let [start, goal] = [PegIndex(0), D].map(|peg| Board::tower(disks, peg, 4));
    let listing = Listing::new("{from} {to}\n").before("{total}\n");
    // The count in closed form, which owes nothing to the solution's recurrence.
    let length = Length::Fewest((1 << disks) / 3 + u64::from(disks));
    Ok(Some(Game {
        names: ["A", "B", "C", "D"].map(String::from).into(),
        forbids: |_, from, _| (from == D).then_some("no disk may leave peg D"),
        ..Game::between(&listing, start, goal, length)
    }))
}
