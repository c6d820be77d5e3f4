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
    hint: "How many moves do n disks need, if you know the number for n - 1?",
    tests: || every_size(0..=20),
    signatures: &[
        (
            Language::Cpp,
            "class Solution { public: int towerOfHanoi(int n, int from, int to, int aux); };",
        ),
        (
            Language::Java,
            "class Solution { public int towerOfHanoi(int n, int from, int to, int aux) }",
        ),
        (Language::Python, "class Solution: def towerOfHanoi(self, n, fromm, to, aux)"),
    ],
    ..Facts::DEFAULT
};
