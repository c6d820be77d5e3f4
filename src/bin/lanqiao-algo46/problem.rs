use crate::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::LANQIAO,
    id: "ALGO-46",
    title: "Hanoi问题",
    summary: "count when a move carries m disks",
    family: Family::Counts,
    level: Level::Easy,
    time_limit: Known(Seconds(1.0)),
    memory_limit: Known(Megabytes(512)),
    hint: "Imagine gluing some disks together. Which puzzle do you get?",
    tests,
    ..Facts::DEFAULT
};

fn tests() -> Tests {
    let all = (1..=8).flat_map(|disks| (1..=disks).map(move |block| format!("{disks} {block}")));
    let tests = Tests::new(1..=8).limit(|values| values[1] <= values[0]).each(all);
    tests.random(|rng, disks| format!("{disks} {}", rng.within(1..=disks)))
}
