//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::LEETCODE,
    id: "08.06",
    title: "汉诺塔问题",
    url: "https://leetcode.cn/problems/hanota-lcci/",
    summary: "move the disks between three lists",
    family: Family::Functions,
    level: Level::Beginner,
    ideas: &[Idea::Recursion],
    hint: "Suppose that you could already carry n - 1 disks between any two pegs. How would you \
        use that?",
    doubt: "We do not know whether A can be empty.",
    also: &["LeetCode 面试题 08.06"],
    tests,
    signatures: &[
        (Language::Cpp, "class Solution { public: void hanota(vector<int>& A, vector<int>& B, vector<int>& C); };"),
        (Language::Java, "class Solution { public void hanota(List<Integer> A, List<Integer> B, List<Integer> C) }"),
        (Language::Python, "class Solution: def hanota(self, A: List[int], B: List[int], C: List[int]) -> None"),
        (Language::Rust, "impl Solution { pub fn hanota(a: &mut Vec<i32>, b: &mut Vec<i32>, c: &mut Vec<i32>) }"),
    ],
    ..Facts::DEFAULT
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
    TestPlan::new(1..=14).validator(validate).random(lists).each_random("by_size", 1..=14)
}
