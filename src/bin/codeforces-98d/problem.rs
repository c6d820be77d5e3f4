//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::CODEFORCES,
    id: "98D",
    title: "Help Monks",
    url: "https://codeforces.com/problemset/problem/98/D",
    other_ids: &[id("https://codeforces.com/contest/98/problem/D")],
    summary: "list with equal disks kept in order",
    chinese_summary: "相同的盘子要保持顺序，输出步骤",
    family: Family::EqualDisks,
    level: Level::Hard,
    ideas: &[Idea::Recursion],
    compared_with: ComparedWith::PublicSolution,
    tests,
    checker: Checker::ReplayAny(rules),
    ..Facts::DEFAULT
};

fn rules(input: &mut Input) -> Result<Option<Game>> {
    let mut sizes = Vec::new();
    let mut any_order = 0;
    let mut in_order = 0;
    // The recurrence of poj-3601, from the top group down.
    for (size, group) in (1..).zip(super::main::read_groups(input)?.into_iter().rev()) {
        sizes.extend(vec![size; group]);
        in_order = match (size, group) {
            (1, _) => 2 * group - 1,
            (_, 1) => 2 * any_order + 1,
            _ => 2 * any_order + 2 * group + in_order,
        };
        any_order = 2 * any_order + group;
    }
    let [start, goal] = [0, 2].map(|peg| Board {
        sizes: sizes.clone(),
        ..Board::tower(sizes.len() as u32, PegIndex(peg), 3)
    });
    let listing = Listing::new("{from} {to}\n").before("{total}\n");
    Ok(Some(Game::between(&listing, start, goal, Length::Fewest(in_order as u64))))
}

/// Bit i of `steps` says whether disk i + 1 is larger than the one above it.
fn text(disks: u32, steps: u32) -> String {
    let diameters = (0..disks).rev().map(|disk| 1 + (steps & ((1 << disk) - 1)).count_ones());
    format!("{disks}\n{}", joined(diameters, " "))
}

fn tests() -> TestPlan {
    let small =
        (1..=6).flat_map(|disks| (0..1 << (disks - 1)).map(move |steps| text(disks, steps)));
    let tests = TestPlan::new(1..=20).random(|rng, disks| text(disks, rng.within(0..=u32::MAX)));
    let largest = [0, 0xAAAAA, 0x3FFFF, 0x7FFFF].map(|steps| text(20, steps));
    tests.each(small).each(["3\n20 7 7"]).each_random(7..=20).each(largest)
}
