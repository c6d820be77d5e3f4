use crate::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::CODEFORCES,
    id: "392B",
    title: "Tower of Hanoi",
    url: "https://codeforces.com/problemset/problem/392/B",
    also: &["https://codeforces.com/contest/392/problem/B"],
    summary: "find the cheapest way when moves cost",
    family: Family::RestrictedMoves,
    level: Level::Hard,
    hint: "Does the largest disk always have to go straight to its goal? What would the others \
           have to do if it did not?",
    tests,
    ..Facts::DEFAULT
};

fn text(disks: u32, [a, b, c, d, e, f]: [u32; 6]) -> String {
    format!("0 {a} {b}\n{c} 0 {d}\n{e} {f} 0\n{disks}")
}

fn is_allowed(values: &[u128]) -> bool {
    let is_price =
        |at: usize| if at % 4 == 0 { values[at] == 0 } else { (1..=10_000).contains(&values[at]) };
    (0..9).all(is_price) && (1..=40).contains(&values[9])
}

fn tests() -> Tests {
    let random = |rng: &mut Rng, disks| text(disks, [(); 6].map(|()| rng.skewed(1..=10_000)));
    // Every table in which each move is either cheap or dear.
    let extremes =
        (0..64).map(|bits| text(4, [0, 1, 2, 3, 4, 5].map(|at| [1, 9999][bits >> at & 1])));
    // The last totals are odd and above 2^53, so a double rounds them.
    let dearest = [[10_000; 6], [9999; 6], [9999, 9997, 9998, 9995, 10_000, 9993]];
    let tests = Tests::new(1..=40).only_limit(is_allowed).random(random);
    let tests = tests.each_random([1, 2, 3].repeat(6)).each(extremes).each_random(5..=40);
    tests.each(dearest.map(|prices| text(40, prices)))
}
