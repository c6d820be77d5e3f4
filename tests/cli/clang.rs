//! On macOS, `g++` is clang with libc++. It must not refuse what the judges' GCC accepts.
//!
//! `.ci/run` puts such a `gcc` and `g++` first in PATH for these tests.

use crate::functions::assert_reports;
use crate::support::command;
use predicates::str::contains;

/// For luogu-p1760. `body` may change `count`, which holds the right answer.
fn file(header: &str, body: &str) -> String {
    format!(
        "#include <{header}>\n#include <cstdio>\nusing namespace std;\n\
         int main() {{ int n; scanf(\"%d\", &n); long long count = (1 << n) - 1;\n\
         {body}\nprintf(\"%lld\\n\", count); }}\n"
    )
}

#[test]
#[ignore = "needs clang"]
fn the_compiler_is_clang_with_its_own_library() {
    let mut macros = command("g++");
    let done =
        macros.args(["-dM", "-E", "-x", "c++", "-"]).write_stdin("#include <vector>").assert();
    done.stdout(contains("__clang__")).stdout(contains("_LIBCPP_VERSION"));
}

#[test]
#[ignore = "needs clang"]
fn the_habits_of_gcc_users_are_accepted() {
    const COUNT: &str = "luogu-p1760";
    const ALL: &str = "bits/stdc++.h";
    let gnu = "count += __gcd(12, 18) + std::__lg(1LL << 40) + __lg(7) - 48;";
    // `optional` needs C++17, which has no `register`.
    let register = "register int one = 1; optional<int> two = 2; count *= *two - one;";
    assert_reports(&[
        (COUNT, "gnu.cpp", &file(ALL, gnu), &["accepted;"]),
        (COUNT, "gnu_algorithm.cpp", &file("algorithm", gnu), &["accepted;"]),
        (COUNT, "narrows.cpp", &file(ALL, "int a[] = {count}; count = a[0];"), &["accepted;"]),
        (COUNT, "register.cpp", &file(ALL, register), &["accepted;"]),
    ]);
}

#[test]
#[ignore = "needs clang"]
fn what_clang_cannot_take_is_blamed_on_it() {
    let text = file("vector", "int a[n + 1] = {0};");
    let parts = &["compile error", "Your compiler is: clang", "may take more"];
    assert_reports(&[("luogu-p1760", "array.cpp", &text, parts)]);
}

#[test]
#[ignore = "needs clang"]
fn a_bad_index_is_named_on_leetcode() {
    let file = |body: &str| {
        format!(
            "class Solution {{ public: void hanota(vector<int>& A, vector<int>& B, vector<int>& C) {{\n\
             C = A; {body} }} }};"
        )
    };
    assert_reports(&[
        ("leetcode-0806", "index.cpp", &file("C[C.size()] = 0;"), &["An index is out of range"]),
        ("leetcode-0806", "back.cpp", &file("C[0] = B.back();"), &["an empty container"]),
        ("leetcode-0806", "gcd.cpp", &file("C.resize(__gcd(C.size(), A.size()));"), &["accepted;"]),
    ]);
}
