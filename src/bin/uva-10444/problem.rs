use crate::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::UVA,
    id: "10444",
    title: "Multi-peg Towers of Hanoi",
    url: "https://onlinejudge.org/external/104/p10444.pdf",
    summary: "count on up to 20 pegs",
    family: Family::MorePegs,
    level: Level::Medium,
    time_limit: Guess(Seconds(3.0)),
    hint: "The same smaller problems come up again and again. And how large can the numbers on \
           three pegs become?",
    layout: Layout::Until("0 0"),
    tests,
    ..Facts::DEFAULT
};

fn tests() -> Tests {
    let all =
        |most| (0..=most).flat_map(|disks| (4..=20).map(move |pegs| format!("{disks} {pegs}")));
    let tests = Tests::new(0..=200).limit(|values| (4..=20).contains(&values[1]));
    let tests = tests.random(|rng, disks| format!("{disks} {}", rng.skewed(4..=20)));
    tests.each(["1 4", "0 4"]).group(["0 5", "2 4"]).group(all(12)).group(all(200).rev())
}
