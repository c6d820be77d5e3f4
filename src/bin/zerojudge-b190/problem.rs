use crate::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::ZEROJUDGE,
    id: "b190",
    title: "97七區資訊學科5(改編)",
    url: "https://zerojudge.tw/ShowProblem?problemid=b190",
    summary: "list the moves that split odd from even",
    family: Family::AnyPosition,
    level: Level::Medium,
    hint: "Which disk should reach its place first? Once it is there, does it ever get in the \
           way?",
    layout: Layout::UntilEnd,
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

fn tests() -> Tests {
    let tests = Tests::new(2..=18)
        .limit(|values| values[0] % 2 == 0)
        .random(|_, size| (size & !1).to_string());
    tests.each([2, 4]).group([4, 2, 4]).each((6..=18).step_by(2)).random_up_to(10)
}
