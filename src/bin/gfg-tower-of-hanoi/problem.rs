//! The problem's facts and tests. This file is part of the `hanoi` command, not of `main.rs`.

use hanoi_command::catalog::prelude::*;

pub const FACTS: Facts = Facts {
    judge: &judges::GEEKSFORGEEKS,
    title: "Tower Of Hanoi",
    url: "https://www.geeksforgeeks.org/problems/tower-of-hanoi-1587115621/1",
    summary: "return the number of moves",
    family: Family::Functions,
    level: Level::Beginner,
    ideas: &[Idea::Recursion, Idea::Recurrence],
    doubt: "The statement allows n = 0, but programs that fail on it have been accepted. So we \
            leave it out of the tests.",
    hint: "How many moves do n disks need, if you know the number for n - 1?",
    // The statement allows 0, but the site's own tests seem not to have it.
    tests: || {
        every_size(1..=20).validator(|input| input.number("n", 0..=20).map(drop)).untested("0")
    },
    signatures: &[
        (Language::C, C),
        (Language::Cpp, CPP),
        (Language::Java, JAVA),
        (Language::JavaScript, JAVASCRIPT),
        (Language::Python, PYTHON),
    ],
    returns: Returns::Integer,
    ..Facts::DEFAULT
};

const C: &str = "\
int towerOfHanoi(int n, int from, int to, int aux) {
    // Your code goes here.
    return 0;
}
";

const CPP: &str = "\
class Solution {
public:
    int towerOfHanoi(int n, int from, int to, int aux) {
        // Your code goes here.
        return 0;
    }
};
";

const JAVA: &str = "\
class Solution {
    public int towerOfHanoi(int n, int from, int to, int aux) {
        // Your code goes here.
        return 0;
    }
}
";

const JAVASCRIPT: &str = "\
class Solution {
    towerOfHanoi(n, from, to, aux) {
        // Your code goes here.
        return 0;
    }
}
";

const PYTHON: &str = "\
class Solution:
    def towerOfHanoi(self, n, fromm, to, aux):
        # Your code goes here.
        return 0
";
