//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::BAEKJOON,
    id: "12906",
    title: "새로운 하노이 탑",
    url: "https://www.acmicpc.net/problem/12906",
    summary: "sort three kinds of disk onto their pegs",
    chinese_summary: "把三种盘子各归其柱",
    family: Family::EqualDisks,
    level: Level::Medium,
    ideas: &[Idea::BreadthFirstSearch],
    time_limit: Known(Seconds(5.0)),
    memory_limit: Known(Megabytes(512)),
    compared_with: ComparedWith::PublicSolution,
    tests,
    ..Facts::DEFAULT
};

fn text(piles: [&str; 3]) -> String {
    joined(piles.map(|pile| format!("{} {pile}", pile.len()).trim_end().to_string()), "\n")
}

fn random_case(rng: &mut Rng, disks: u32) -> String {
    let mut piles = <[String; 3]>::default();
    for _ in 0..disks {
        piles[rng.below(3)].push(rng.pick(&['A', 'B', 'C']));
    }
    text([&piles[0], &piles[1], &piles[2]])
}

fn validate(input: &mut Input) -> Result<()> {
    if super::main::read_piles(input, 10)?.concat().is_empty() {
        return Err(input.error("there must be at least one disk"));
    }
    Ok(())
}

fn tests() -> TestPlan {
    let small = [
        ["B", "", ""],
        ["", "", "A"],
        ["A", "", ""],
        ["", "", "AC"],
        ["A", "B", "C"],
        ["BA", "AB", ""],
    ];
    let large = [
        ["AAAA", "BBB", "CCC"],
        ["", "AAAAAAAAAA", ""],
        ["ABCABCABCA", "", ""],
        ["BBB", "CCC", "AAAA"],
        ["BC", "CAB", "BAABC"],
    ];
    let tests = TestPlan::new(1..=10).validator(validate).random(random_case);
    tests.each(small.map(text)).each_random([3, 4, 5, 6, 7, 8, 9, 10, 10]).each(large.map(text))
}
