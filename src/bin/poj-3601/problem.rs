use crate::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::POJ,
    id: "3601",
    title: "Tower of Hanoi",
    url: "http://poj.org/problem?id=3601",
    summary: "count with equal disks kept in order",
    family: Family::EqualDisks,
    level: Level::Hard,
    time_limit: Known(Seconds(1.0)),
    memory_limit: Known(Megabytes(128)),
    hint: "What happens to the order of a group of equal disks when it moves once? And when it \
           moves twice?",
    layout: Layout::UntilEnd,
    tests,
    ..Facts::DEFAULT
};

fn random(rng: &mut Rng, sizes: u32) -> String {
    let (most, modulus) = (rng.pick(&[2, 3, 100_000]), rng.skewed(1..=1_000_000));
    format!("{sizes} {modulus}\n{}", joined((0..sizes).map(|_| rng.within(1..=most)), " "))
}

fn tests() -> Tests {
    let groups = |sizes, code: u32| joined((0..sizes).map(|at| 1 + code / 3u32.pow(at) % 3), " ");
    let all = |sizes, modulus| {
        (0..3u32.pow(sizes)).map(move |code| format!("{sizes} {modulus}\n{}", groups(sizes, code)))
    };
    Tests::new(1..=100)
        .limit(|values| values[1] <= 1_000_000 && values[2..].iter().all(|&a| a <= 100_000))
        .random(random)
        .group((1..=4).flat_map(|sizes| all(sizes, 1000)))
        .group((1..=7).flat_map(|modulus| (1..=3).flat_map(move |sizes| all(sizes, modulus))))
        .each([format!("100 1000000\n{}", joined([100_000; 100], " "))])
        .group_random((1..=100).chain([100; 100]))
}
