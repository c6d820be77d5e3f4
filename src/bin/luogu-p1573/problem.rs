//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::LUOGU,
    id: "P1573",
    title: "栈的操作",
    url: "https://www.luogu.com.cn/problem/P1573",
    summary: "count on four pegs, two billion disks",
    chinese_summary: "四根柱子，二十亿个盘子",
    family: Family::MorePegs,
    level: Level::Hard,
    ideas: &[Idea::FrameStewart],
    time_limit: Known(Seconds(1.0)),
    memory_limit: Known(Megabytes(128)),
    compared_with: ComparedWith::PublicSolution,
    modulus: Some(1_000_007),
    tests,
    ..Facts::DEFAULT
};

fn tests() -> TestPlan {
    // The modulus first matters at 137, and the answer for 4900 is a multiple of it.
    let tests = TestPlan::new(1..=2_000_000_000).each(1..=22).each([136, 137, 4900]);
    // From 46341 on, a side's square is too large for 32 bits. A `float` fails well before that.
    let sides = [31, 63, 64, 5793, 8000, 23_170, 46_340, 46_341, 55_555, 63_000, 63_244, 63_245];
    tests.each(around_triangular(sides)).each([1_984_531_498, 2_000_000_000])
}
