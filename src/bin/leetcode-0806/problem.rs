//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::LEETCODE,
    id: "08.06",
    title: "汉诺塔问题",
    url: "https://leetcode.cn/problems/hanota-lcci/",
    summary: "move the disks between three lists",
    chinese_summary: "在三个列表之间移动盘子",
    family: Family::Functions,
    level: Level::Beginner,
    ideas: &[Idea::Recursion],
    compared_with: ComparedWith::PublicSolution,
    other_ids: &[id("LeetCode 面试题 08.06")],
    tests,
    function: Some(FUNCTION),
    ..Facts::DEFAULT
};

const FUNCTION: Function = Function {
    class: Some("Solution"),
    name: "hanota",
    parameters: &[Parameter::List("A"), Parameter::List("B"), Parameter::List("C")],
    returns: Returns::InThirdList,
    signatures: &[
        signature(Language::C),
        signature(Language::Cpp),
        signature(Language::Java),
        signature(Language::JavaScript).as_free_function(),
        signature(Language::Python),
        signature(Language::Rust),
    ],
};

fn validate(input: &mut Input) -> Result<()> {
    let disks = super::main::read_list(input, 'A')?;
    let count = disks.len() as i32;
    if !(1..=14).contains(&count) || !disks.into_iter().eq((0..count).rev()) {
        return Err(input.error("A must hold 1 to 14 disks, counted down to 0"));
    }
    Ok(())
}

fn tests() -> TestPlan {
    let lists = |_: &mut Rng, disks: u32| format!("[{}]\n[]\n[]", joined((0..disks).rev(), ","));
    TestPlan::new(1..=14).validator(validate).random(lists).each_random(1..=14)
}
