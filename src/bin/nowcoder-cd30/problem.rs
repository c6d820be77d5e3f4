//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::NOWCODER,
    id: "CD30",
    title: "汉诺塔问题",
    summary: "say when a huge position occurs",
    chinese_summary: "盘子很多，一个局面在第几步出现",
    family: Family::OnTheWay,
    level: Level::Medium,
    ideas: &[Idea::Binary],
    compared_with: ComparedWith::PublicSolution,
    modulus: Some(1_000_000_007),
    tests,
    ..Facts::DEFAULT
};

fn text(position: Position) -> String {
    format!("{}\n{}", position.pegs().len(), peg_numbers(&position, " "))
}

fn tests() -> TestPlan {
    let transfer = hanoi::tower::Transfer { disks: 31, from: Peg::A, to: Peg::C };
    let around_modulus =
        (1_000_000_006..=1_000_000_008).map(|moves| Position::after(transfer, moves));
    let mut stray = on_the_way(&mut Rng(1), 2_000_000, Peg::C).pegs().to_vec();
    let largest = Position::new(stray.clone());
    // The same, but only its smallest disks can be off the way.
    stray[..3].copy_from_slice(&Peg::ALL);
    let tests =
        TestPlan::new(1..=2_000_000).random(|rng, disks| text(near_the_way(rng, disks, Peg::C)));
    let tests = tests.each((1..=3).flat_map(all_positions).chain(around_modulus).map(text));
    let tests =
        tests.each_random((4..=70).step_by(2)).each(near_towers(1000).map(text)).random_up_to(5000);
    tests.each([largest, Position::new(stray)].map(text))
}
