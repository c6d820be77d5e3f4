use crate::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::KATTIS,
    id: "endoftheworld",
    title: "The End of the World",
    url: "https://open.kattis.com/problems/endoftheworld",
    also: &["Baekjoon 4789"],
    summary: "count the moves that the monks have left",
    family: Family::AnyPosition,
    level: Level::Medium,
    time_limit: Guess(Seconds(1.0)),
    memory_limit: Guess(Megabytes(128)),
    hint: "If the largest disk is not on B yet, how many moves are left at least? And if it is \
           there?",
    layout: Layout::Until("X"),
    tests,
    ..Facts::DEFAULT
};

fn tests() -> Tests {
    let transfer = |disks| hanoi::tower::Transfer { disks, from: Peg::A, to: Peg::B };
    let all = |disks| {
        (0..1u128 << disks).map(move |step| peg_letters(&Position::after(transfer(disks), step)))
    };
    let towers =
        (1..=63).flat_map(|disks| [Peg::A, Peg::B].map(|peg| peg_letters(&tower(disks, peg))));
    let tests =
        Tests::new(1..=63).random(|rng, disks| peg_letters(&on_the_way(rng, disks, Peg::B)));
    tests
        .each(all(1))
        .group((2..=6).flat_map(all))
        .group(towers)
        .group_random((7..=63).cycle().take(500))
}
