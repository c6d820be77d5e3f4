//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::KATTIS,
    id: "towerofnoiha",
    title: "Tower of noiHa",
    url: "https://open.kattis.com/problems/towerofnoiha",
    other_ids: &[id("ICPC World Finals 2024 K")],
    summary: "finish after a pile was lifted whole",
    chinese_summary: "一整摞被搬走之后，还要多少步",
    family: Family::AnyPosition,
    level: Level::Expert,
    ideas: &[Idea::BigIntegers, Idea::Binary],
    time_limit: Guess(Seconds(1.0)),
    memory_limit: Guess(Megabytes(1024)),
    compared_with: ComparedWith::PublicSolution,
    tests,
    ..Facts::DEFAULT
};

/// Random bits in runs. Runs of even length keep disks off rod 1, so X is often far down.
fn random(rng: &mut Rng, disks: u32) -> String {
    let mut bits = String::new();
    let longest = rng.pick(&[1, 2, 5, disks]);
    while bits.len() < disks as usize {
        bits +=
            &rng.pick(&["0", "1", "1", "00", "11", "100"]).repeat(rng.within(1..=longest) as usize);
    }
    let bits = &bits[..disks as usize];
    format!("{disks}\n{}", &bits[bits.find('1').unwrap_or(bits.len() - 1)..])
}

fn tests() -> TestPlan {
    let small = (1..=7).flat_map(|disks| (0..1 << disks).map(move |k| format!("{disks}\n{k:b}")));
    let tests = TestPlan::new(1..=200_000).random(random).random_up_to(300).each(small);
    let tests = tests.each_random((8..=70).chain([1000, 200_000, 200_000, 200_000]));
    tests.each(
        ["0", "1", &"1".repeat(200_000), &"10".repeat(100_000)]
            .map(|bits| format!("200000\n{bits}")),
    )
}
