//! What the report says about a wrong function.

use super::*;

const SIGNATURE: &str = "keep its name and its parameters";
const NO_SIGNATURE: &str = "!keep its name and its parameters";

#[test]
#[ignore = "needs python3"]
fn wrong_lists_are_shown_and_the_advice_needs_its_evidence() {
    let on_b = hanota_in_python("B.extend(A); A.clear()");
    let rebinds = hanota_in_python("C = A");
    let loses = hanota_in_python("C = [A.pop()]");
    let drops = hanota_in_python("A.pop()");
    let returns = hanota_in_python("return A");
    assert_reports(&[
        (LEETCODE, "drops.py", &drops, &["in none of the lists", "!= ...`"]),
        (LEETCODE, "returns.py", &returns, &["the site reads only C", "!= ...`"]),
        (LEETCODE, "on_b.py", &on_b, &["A = []\n  B = [0]\n  C = []", "ended on B", "!`C = ...`"]),
        (LEETCODE, "rebinds.py", &rebinds, &["No disk has moved", "`C = ...`"]),
        (LEETCODE, "loses.py", &loses, &["in none of the lists", "`C = ...`"]),
    ]);
}

#[test]
#[ignore = "needs javac, node and python3"]
fn a_disk_on_a_smaller_one_is_named_and_the_verdict_stays_the_sites() {
    let python = hanota_in_python("while A: B.append(A.pop())\n        while B: C.append(B.pop())");
    let java = "class Solution { public void hanota(List<Integer> A, List<Integer> B, List<Integer> C) {\n\
        while (!A.isEmpty()) B.add(A.remove(A.size() - 1));\n\
        while (!B.isEmpty()) C.add(B.remove(B.size() - 1)); } }";
    let js = "var hanota = function(A, B, C) {\n\
        while (A.length) B.push(A.pop());\nwhile (B.length) C.push(B.pop()); };";
    let crashes =
        hanota_in_python("while A: B.append(A.pop())\n        C.extend(B[::-1]); 1 / (len(B) < 2)");
    let copies = hanota_in_python("C.extend(A)");
    let bad_move = "Move 2 puts disk 1 on the smaller disk 0, in B";
    let remarked = &["accepted;", bad_move, "A = [2]\n  B = [0,1]\n  C = []"];
    assert_reports(&[
        (LEETCODE, "pours.py", &python, remarked),
        (LEETCODE, "pours.java", java, remarked),
        (LEETCODE, "pours.js", js, remarked),
        (LEETCODE, "crashes.py", &crashes, &["runtime error", bad_move]),
        (LEETCODE, "extends.py", &copies, &["accepted;", "!Move "]),
    ]);
}

#[test]
#[ignore = "needs node and python3"]
fn a_result_of_another_type_is_shown_beside_the_expected_one() {
    let pairs = "The site expects a list of pairs of integers";
    let float =
        "class Solution:\n    def towerOfHanoi(self, n, a, b, c):\n        return 2.0**n - 1\n";
    assert_reports(&[
        (
            PROGRAMMERS,
            "none.py",
            "def solution(n):\n    print(n)\n",
            &["returned None", pairs, "`return`"],
        ),
        (PROGRAMMERS, "none.js", "function solution(n) {}", &["returned undefined", pairs]),
        (
            PROGRAMMERS,
            "count.py",
            "def solution(n):\n    return 3\n",
            &["returned 3", pairs, "!`return`"],
        ),
        (GFG, "float.py", float, &["returned 1.0", "The site expects an integer"]),
        (
            PROGRAMMERS,
            "twice.py",
            "def solution(n):\n    return [[1, 2], [1, 2]]\n",
            &["which is empty", "The pegs before"],
        ),
    ]);
}

#[test]
#[ignore = "needs g++, javac, node and python3"]
fn a_function_that_exits_did_not_return() {
    let parts = &["did not return", "!printed nothing", "Rejected"];
    assert_reports(&[
        (PROGRAMMERS, "exits.cpp", &moves_in_cpp("__builtin_exit(0);"), parts),
        (GFG, "exits.java", &count_in_java("towerOfHanoi", "System.exit(0); return 0;"), parts),
        (PROGRAMMERS, "exits.js", "function solution(n) { process.exit(3); }", parts),
        (PROGRAMMERS, "exits.py", "def solution(n):\n    exit()\n", parts),
    ]);
}

#[test]
#[ignore = "needs g++, javac, node and python3"]
fn an_error_in_the_users_code_has_its_line_and_nothing_about_the_signature() {
    let divides = count_in_java("towerOfHanoi", "return 1 / (n - n);");
    let top_python = "def solution(n):\n    return []\nprint(solution(int(input())))\n";
    let top_js = "function solution(n) { return []; }\nnothing();";
    let outside = "outside every function";
    assert_reports(&[
        (
            PROGRAMMERS,
            "error.cpp",
            &moves_in_cpp("return nothing;"),
            &["error.cpp:3:", "!__judge", NO_SIGNATURE],
        ),
        (GFG, "error.java", &divides, &["(error.java:3)", "!__Judge", NO_SIGNATURE]),
        (
            PROGRAMMERS,
            "error.py",
            "def solution(n):\n    return 1 // 0\n",
            &["error.py\", line 2", "!__judge", NO_SIGNATURE],
        ),
        (
            PROGRAMMERS,
            "error.js",
            "function solution(n) {\nreturn n.a.b; }",
            &["error.js:2", "!__judge", NO_SIGNATURE],
        ),
        (
            PROGRAMMERS,
            "top.py",
            top_python,
            &["top.py\", line 3", "EOFError", outside, NO_SIGNATURE],
        ),
        (
            PROGRAMMERS,
            "top.js",
            top_js,
            &["top.js:2", "nothing is not defined", outside, NO_SIGNATURE],
        ),
    ]);
}

#[test]
#[ignore = "needs gcc, g++, javac, node and python3"]
fn a_function_that_is_missing_or_takes_other_arguments_gets_the_signature() {
    let misnamed = "int hanoi(int n) { return n; }";
    let in_c = &[SIGNATURE, "int towerOfHanoi(int n, int from", "compile error"];
    let in_python = &[SIGNATURE, "def solution(n)", "runtime error"];
    assert_reports(&[
        (GFG, "misnamed.c", misnamed, in_c),
        (PROGRAMMERS, "misnamed.cpp", misnamed, &[SIGNATURE, "solution(int n)", "compile error"]),
        (GFG, "misnamed.java", &count_in_java("toh", "return 1;"), in_c),
        (PROGRAMMERS, "misnamed.js", "function hanoi(n) {}", &[SIGNATURE, "function solution(n)"]),
        (PROGRAMMERS, "misnamed.py", "def hanoi(n):\n    return []\n", in_python),
        (PROGRAMMERS, "two.py", "def solution(n, m):\n    return []\n", in_python),
    ]);
}

#[test]
#[ignore = "needs node and python3"]
fn a_fault_inside_the_function_is_not_blamed_on_the_users_own_call() {
    let python = "def solution(n):\n    return [][n]\nprint(solution(3))\n";
    let js = "function solution(n) {\nreturn n.a.b; }\nconsole.log(solution(3));";
    assert_reports(&[
        (PROGRAMMERS, "own_call.py", python, &["line 2, in solution", "!remove it"]),
        (PROGRAMMERS, "own_call.js", js, &["own_call.js:2", "!remove it"]),
    ]);
}

#[test]
#[ignore = "needs python3"]
fn a_missing_return_is_not_also_blamed_on_the_input() {
    let parts = &["without a `return`", "!its input", "!For a hint"];
    assert_reports(&[(PROGRAMMERS, "prints.py", "def solution(n):\n    print(n)\n", parts)]);
}

#[test]
#[ignore = "needs javac"]
fn a_class_with_another_name_is_named_in_the_error() {
    let text = count_in_java("towerOfHanoi", "return 1;").replace("Solution", "Hanoi");
    assert_reports(&[(
        GFG,
        "renamed.java",
        &text,
        &["No class is named `Solution`", NO_SIGNATURE, "!__Judge"],
    )]);
}
