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
        (Language::C, C),
        (Language::Cpp, CPP),
        (Language::Java, JAVA),
        (Language::JavaScript, JAVASCRIPT),
        (Language::Python, PYTHON),
        (Language::Rust, RUST),
    ],
    ..Facts::DEFAULT
};

const C: &str = "\
void hanota(int* A, int ASize, int* B, int BSize, int** C, int* CSize) {
    // Your code goes here. Set *C to an array, and *CSize to its length.
}
";

const CPP: &str = "\
class Solution {
public:
    void hanota(vector<int>& A, vector<int>& B, vector<int>& C) {
        // Your code goes here.
    }
};
";

const JAVA: &str = "\
class Solution {
    public void hanota(List<Integer> A, List<Integer> B, List<Integer> C) {
        // Your code goes here.
    }
}
";

const JAVASCRIPT: &str = "\
var hanota = function(A, B, C) {
    // Your code goes here.
};
";

const PYTHON: &str = "\
class Solution:
    def hanota(self, A: List[int], B: List[int], C: List[int]) -> None:
        # Your code goes here.
        pass
";

const RUST: &str = "\
impl Solution {
    pub fn hanota(a: &mut Vec<i32>, b: &mut Vec<i32>, c: &mut Vec<i32>) {
        // Your code goes here.
    }
}
";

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
