//! Files with more in them than the site's template has.

use super::*;

#[test]
fn rust_may_declare_the_struct_and_a_main() {
    let text =
        format!("struct Solution;\n{}\nfn main() {{}}", hanota_in_rust("hanota", "c.append(a);"));
    let parts = &["accepted;", "remove `struct Solution`", "remove your `main`"];
    assert_reports(&[(LEETCODE, "own_struct.rs", &text, parts)]);
}

#[test]
#[ignore = "needs gcc, g++, javac, node and python3"]
fn code_for_tests_at_home_is_tolerated() {
    let java = count_in_java("towerOfHanoi", "return (1 << n) - 1;");
    let package = format!("package home.work;\n{java}");
    let driver = java + "class Driver { public static void main(String[] args) {} }";
    let cpp = moves_in_cpp("return {{1, 2}, {1, 3}, {2, 3}};") + "int main() { return 1; }";
    let c = "int towerOfHanoi(int n, int a, int b, int c) { return (1 << n) - 1; }\n\
        int main(void) { printf(\"%d\", towerOfHanoi(2, 1, 3, 2)); }";
    let python = "from __future__ import annotations\nfrom dataclasses import dataclass\n\
        HERE = __file__\n@dataclass\nclass Disk:\n    size: int\n"
        .to_string()
        + &hanota_in_python("C.extend(Disk(size).size for size in A)")
        + "if __name__ == '__main__':\n    input()\n";
    let js = "\u{feff}const fs = 1;\r\nconst solution = () => [[1, 2], [1, 3], [2, 3]];\r\n\
        console.log(solution(2));\r\nmodule.exports = solution; // end";
    assert_reports(&[
        (GFG, "package.java", &package, &["accepted;", "remove the `package` line"]),
        (GFG, "own_driver.java", &driver, &["accepted;", "!Warning"]),
        (PROGRAMMERS, "own_main.cpp", &cpp, &["accepted;", "remove your `main`"]),
        (GFG, "own_main.c", c, &["accepted;", "remove your `main`", "!whole program"]),
        (LEETCODE, "data.py", &python, &["accepted;", "!Warning"]),
        (PROGRAMMERS, "AT_HOME.JS", js, &["accepted;", "!Warning"]),
    ]);
}

#[test]
#[ignore = "needs javac"]
fn only_the_region_that_leetcodes_plug_in_marks_is_judged() {
    let text = "package editor;\npublic class HanotaLcci {\n\
        //leetcode submit region begin(Prohibit modification and deletion)\n\
        class Solution { public void hanota(List<Integer> A, List<Integer> B, List<Integer> C) {\n\
        BODY } }\n\
        //leetcode submit region end(Prohibit modification and deletion)\n}\n";
    assert_reports(&[
        (
            LEETCODE,
            "marked.java",
            &text.replace("BODY", "C.addAll(A);"),
            &["accepted;", "!Warning"],
        ),
        (
            LEETCODE,
            "line.java",
            &text.replace("BODY", "A.get(9);"),
            &["(line.java:5)", "runtime error"],
        ),
    ]);
}
