//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::PROGRAMMERS,
    id: "12946",
    title: "하노이의 탑",
    url: "https://school.programmers.co.kr/learn/courses/30/lessons/12946",
    summary: "return the moves as pairs",
    family: Family::Functions,
    level: Level::Beginner,
    ideas: &[Idea::Recursion],
    hint: "Suppose that you could already carry n - 1 disks between any two pegs. How would you \
        use that?",
    tests: || every_size(1..=15),
    checker: Checker::Replay(rules),
    signatures: &[
        (Language::Cpp, CPP),
        (Language::Java, JAVA),
        (Language::JavaScript, JAVASCRIPT),
        (Language::Python, PYTHON),
    ],
    returns: Returns::Pairs,
    ..Facts::DEFAULT
};

const CPP: &str = "\
#include <vector>
using namespace std;

vector<vector<int>> solution(int n) {
    // Your code goes here.
    return {};
}
";

const JAVA: &str = "\
class Solution {
    public int[][] solution(int n) {
        // Your code goes here.
        return new int[0][];
    }
}
";

const JAVASCRIPT: &str = "\
function solution(n) {
    // Your code goes here.
    return [];
}
";

const PYTHON: &str = "\
def solution(n):
    # Your code goes here.
    return []
";

fn rules(input: &mut Input) -> Result<Option<Game>> {
    let listing = Listing::new("[{from},{to}]").before("[").separator(",").after("]\n");
    let disks = input.number("the number of disks", 0..=22)?;
    Ok(Some(Game::tower(&listing.pegs(["1", "2", "3"]), disks)))
}
