//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::LUOGU,
    id: "P5209",
    title: "[ZJOI2017] 汉诺塔",
    url: "https://www.luogu.com.cn/problem/P5209",
    other_ids: &[
        id("BZOJ 4875"),
        id("UOJ 294").limits(Seconds(3.0), Megabytes(512)).bounds(Bounds::Same),
        id("LibreOJ 2571").bounds(Bounds::Same),
        id("ZJOI 2017"),
    ],
    summary: "count when equal disks must be reordered",
    chinese_summary: "相同的盘子要排成指定顺序，求步数",
    family: Family::EqualDisks,
    level: Level::Expert,
    ideas: &[Idea::DynamicProgramming, Idea::BreadthFirstSearch],
    time_limit: Guess(Seconds(5.0)),
    memory_limit: Guess(Megabytes(512)),
    cases: Cases::Counted,
    tests,
    ..Facts::DEFAULT
};

fn text(k: usize, rows: &[&Vec<usize>]) -> String {
    format!("{} {k}\n{}", rows.len(), joined(rows.iter().map(|row| joined(*row, " ")), "\n"))
}

fn orders(k: usize) -> Vec<Vec<usize>> {
    permutations(&Vec::from_iter(1..=k))
}

/// Any orders, or mostly the plain ones: kept or reversed.
fn random(rng: &mut Rng, sizes: u32, k: usize, orders: &[Vec<usize>]) -> String {
    let rare = rng.pick(&[1, 1, 5]);
    let mut row = |_| {
        &orders[if rng.below(rare) == 0 {
            rng.below(orders.len())
        } else {
            rng.below(2) * (orders.len() - 1)
        }]
    };
    text(k, &Vec::from_iter((0..sizes).map(&mut row)))
}

fn tests() -> TestPlan {
    // Within one file, the judge keeps k the same.
    let mut tests = TestPlan::new(1..=50)
        .most_cases(10_000)
        .random(|rng, sizes| random(rng, sizes, 4, &orders(4)));
    let mut rng = Rng(1);
    for (k, orders) in (1..=4).map(|k| (k, orders(k))) {
        let pairs = orders
            .iter()
            .flat_map(|large| orders.iter().map(move |small| text(k, &[large, small])));
        let larger: Vec<_> =
            (3..=50).chain([3; 50]).map(|sizes| random(&mut rng, sizes, k, &orders)).collect();
        tests =
            tests.group(orders.iter().map(|order| text(k, &[order])).chain(pairs).chain(larger));
    }
    let all = orders(4);
    tests.group((0..10_000).map(|_| random(&mut rng, 50, 4, &all)))
}
