//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::LUOGU,
    id: "P4285",
    title: "汉诺塔",
    url: "https://www.luogu.com.cn/problem/P4285",
    other_ids: &[id("BZOJ 1019"), id("POJ 3572"), id("SHOI 2008")],
    summary: "count the moves of a ranked strategy",
    family: Family::RestrictedMoves,
    level: Level::Hard,
    ideas: &[Idea::Recurrence, Idea::DynamicProgramming],
    compared_with: ComparedWith::PublicSolution,
    hint: "Suppose that you know where a tower of n - 1 disks goes from each peg, and how long \
           it takes. What happens with one more disk beneath it?",
    doubt: "We assume that POJ 3572 is the same task, with the same input.",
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
