//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::LUOGU,
    id: "P4285",
    title: "汉诺塔",
    url: "https://www.luogu.com.cn/problem/P4285",
    other_ids: &[id("BZOJ 1019"), id("POJ 3572").bounds(Bounds::Same), id("SHOI 2008")],
    summary: "count the moves of a ranked strategy",
    chinese_summary: "按优先级移动，求步数",
    family: Family::RestrictedMoves,
    level: Level::Hard,
    ideas: &[Idea::Recurrence, Idea::DynamicProgramming],
    compared_with: ComparedWith::PublicSolution,
    tests,
    ..Facts::DEFAULT
};

const MOVES: [&str; 6] = ["AB", "AC", "BA", "BC", "CA", "CB"];

fn tests() -> TestPlan {
    let random = |rng: &mut Rng, disks| format!("{disks}\n{}", rng.shuffled(MOVES).join(" "));
    // One ranking for each way in which the count can grow.
    let kinds = ["AB BC CA BA CB AC", "AB BC CB AC BA CA", "AB BA CA BC CB AC"];
    let sized = |disks: u32| kinds.map(|kind| format!("{disks}\n{kind}"));
    // Three disks are the fewest that tell these kinds apart.
    let all = permutations(&MOVES).into_iter().map(|ranking| format!("3\n{}", ranking.join(" ")));
    let tests = TestPlan::new(1..=30).random(random).each([1, 2].into_iter().flat_map(sized));
    tests.each(all).each_random(4..=30).each([21, 30].into_iter().flat_map(sized))
}
