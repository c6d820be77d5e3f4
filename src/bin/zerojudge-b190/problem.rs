//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::ZEROJUDGE,
    id: "b190",
    title: "97七區資訊學科5(改編)",
    url: "https://zerojudge.tw/ShowProblem?problemid=b190",
    summary: "list the moves that split odd from even",
    chinese_summary: "把奇偶盘子分开，输出步骤",
    family: Family::AnyPosition,
    level: Level::Medium,
    ideas: &[Idea::Recursion, Idea::Greedy],
    compared_with: ComparedWith::PublicSolution,
    cases: Cases::UntilEnd,
    tests,
    checker: Checker::Replay(rules),
    ..Facts::DEFAULT
};

fn rules(input: &mut Input) -> Result<Option<Game>> {
    let listing = Listing::new("ring {disk} : {from} -> {to}\n").after("共移動了 {total} 步\n");
    let disks = input.number("the number of disks", 0..=64)?;
    let goal = Position::new([Peg::B, Peg::C].into_iter().cycle().take(disks as usize).collect());
    let game = Game::route(&listing.pegs(["a", "b", "c"]), &tower(disks, Peg::A), goal);
    Ok(Some(Game { between: Some(String::new()), ..game }))
}

fn validate(input: &mut Input) -> Result<()> {
    if input.number("n", 2..=18)? % 2 == 1 {
        return Err(input.error("n must be even"));
    }
    Ok(())
}

fn tests() -> TestPlan {
    let tests = TestPlan::new(2..=18).validator(validate).random(|_, size| (size & !1).to_string());
    tests.each([2, 4]).group([4, 2, 4]).each((6..=18).step_by(2)).random_up_to(10)
}
