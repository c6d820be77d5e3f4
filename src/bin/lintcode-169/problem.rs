//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::LINTCODE,
    id: "169",
    title: "Tower of Hanoi",
    url: "https://www.lintcode.com/problem/169/",
    also: &["https://www.lintcode.com/problem/tower-of-hanoi"],
    summary: "return the moves as sentences",
    family: Family::Functions,
    level: Level::Beginner,
    ideas: &[Idea::Recursion],
    hint: "Suppose that you could already carry n - 1 disks between any two pegs. How would you \
        use that?",
    doubt: "We do not know the largest n. We test up to 15.",
    tests: || every_size(1..=15),
    checker: Checker::Replay(rules),
    signatures: &[(Language::Cpp, CPP), (Language::Java, JAVA), (Language::Python, PYTHON)],
    returns: Returns::Strings,
    ..Facts::DEFAULT
};

const CPP: &str = "\
class Solution {
public:
    vector<string> towerOfHanoi(int n) {
        // Your code goes here.
        return {};
    }
};
";

const JAVA: &str = "\
public class Solution {
    public List<String> towerOfHanoi(int n) {
        // Your code goes here.
        return new ArrayList<>();
    }
}
";

const PYTHON: &str = "\
from typing import List


class Solution:
    def tower_of_hanoi(self, n: int) -> List[str]:
        # Your code goes here.
        return []
";

fn rules(input: &mut Input) -> Result<Option<Game>> {
    let listing = Listing::new("\"from {from} to {to}\"").before("[").separator(",").after("]\n");
    let disks = input.number("the number of disks", 0..=22)?;
    Ok(Some(Game::tower(&listing, disks)))
}
