//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::CODINGAME,
    title: "Hanoi tower",
    url: "https://www.codingame.com/training/hard/hanoi-tower",
    summary: "draw the position after k moves",
    chinese_summary: "画出 k 步之后的局面",
    family: Family::MoveK,
    level: Level::Easy,
    ideas: &[Idea::Binary],
    compared_with: ComparedWith::JudgesData,
    tests,
    ..Facts::DEFAULT
};

fn validate(input: &mut Input) -> Result<()> {
    let disks: u32 = input.number("n", 3..=10)?;
    input.number("k", 1..=2u32.pow(disks) - 1)?;
    Ok(())
}

fn tests() -> TestPlan {
    let ends =
        |disks: u32| [1, 1 << (disks - 1), (1 << disks) - 1].map(|step| format!("{disks}\n{step}"));
    let small =
        (3..=4).flat_map(|disks| (1..1 << disks).map(move |step| format!("{disks}\n{step}")));
    let tests = TestPlan::new(3..=10).validator(validate).each(small).each((5..=10).flat_map(ends));
    tests.random(|rng, disks| format!("{disks}\n{}", rng.within(1..=(1 << disks) - 1)))
}
