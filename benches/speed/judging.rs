//! How soon `hanoi judge` answers, against one `g++ -O2` of the same file, in the standard that it
//! uses too.

use crate::measure::{Bench, Job};

const PROGRAM: &str = r#"#include <bits/stdc++.h>
using namespace std;
void carry(int n, int from, int to) {
    if (n == 0) return;
    carry(n - 1, from, 6 - from - to);
    cout << from << ' ' << to << '\n';
    carry(n - 1, 6 - from - to, to);
}
int main() {
    int n;
    cin >> n;
    cout << (1 << n) - 1 << '\n';
    carry(n, 1, 3);
}
"#;

const FUNCTION: &str = "class Solution { public:
    void hanota(vector<int>& A, vector<int>& B, vector<int>& C) { C = A } };
";

pub fn run(bench: &mut Bench) {
    println!("\nhanoi judge, against one g++ -O2     time  target");
    let right = bench.save("right.cpp", PROGRAM.as_bytes());
    let compiler = Job::new("g++".into(), "").with(&[
        "-O2",
        "-std=gnu++2a",
        &right,
        "-o",
        &format!("{right}.exe"),
    ]);
    let wrong = PROGRAM.replace("6 - from - to, to", "from, to");
    let broken = PROGRAM.replace("int n;", "int n");
    // Each is timed until these words are printed.
    for (label, problem, text, words, target) in [
        ("accepted", "cses-2165", PROGRAM, "accepted", 1.1),
        ("wrong answer, until its rule", "cses-2165", &wrong, "The pegs before", 1.3),
        ("compile error", "cses-2165", &broken, "compile error", 2.5),
        ("compile error in a function", "leetcode-0806", FUNCTION, "compile error", 2.5),
    ] {
        let path = bench.save("judged.cpp", text.as_bytes());
        let judge = Job::ours("hanoi", "").with(&["judge", problem, &path]);
        let ratio = bench.ratio_until(words, &judge, &compiler, 11);
        println!("{label:34} {ratio:6.2}  {target} {}", bench.verdict(ratio <= target));
    }
}
