//! Each site's own ways.

use super::*;
use crate::support::folder;
use predicates::str::contains;

const NOT_RESET: &[&str] = &["wrong answer", "is right on its first call", "!Input: 0"];

#[test]
#[ignore = "needs gcc, g++, javac, node and python3"]
fn a_counter_that_is_never_reset_fails_only_where_the_process_is_used_again() {
    let c = "int moves;\nint towerOfHanoi(int n, int a, int b, int c) { return moves += (1 << n) - 1; }";
    let cpp = count_in_cpp("static int moves; return moves += (1 << n) - 1;");
    let java =
        count_in_java("towerOfHanoi", "return moves += (1 << n) - 1; }\nMEMBER int moves; {");
    let js = "let moves = 0;\nclass Solution { towerOfHanoi(n) { return moves += 2 ** n - 1; } }";
    let python = hanota_in_python("seen.extend(A); C.extend(seen)") + "seen = []\n";
    let global = "moves = []\ndef solution(n):\n    moves.extend([[1, 2], [1, 3], [2, 3]])\n    return moves\n";
    assert_reports(&[
        (GFG, "counter.c", c, NOT_RESET),
        (GFG, "counter.cpp", &cpp, NOT_RESET),
        (GFG, "static.java", &java.replace("MEMBER", "static"), NOT_RESET),
        (GFG, "counter.js", js, NOT_RESET),
        (LEETCODE, "counter.py", &python, NOT_RESET),
        // Each call has a new `Solution`.
        (GFG, "field.java", &java.replace("MEMBER", ""), &["accepted;"]),
        (PROGRAMMERS, "global.py", global, &["accepted;"]),
    ]);
}

#[test]
#[ignore = "needs python3"]
fn geeksforgeeks_sends_no_disks_only_on_request() {
    let text = b"class Solution:\n    def towerOfHanoi(self, n, a, b, c):\n        return max(1, 2**n - 1)\n";
    judge_source(GFG, "never_zero.py", text, &["--time-limit=100"]).success();
    let input = folder(&[("0\n", "0\n")]) + "/1.in";
    let done = judge_source(GFG, "never_zero.py", text, &["--time-limit=100", "--input", &input]);
    done.code(1).stdout(contains("expected | 0"));
}

#[test]
#[ignore = "needs javac"]
fn programmers_takes_a_list_from_java() {
    let file = |returned: &str, item: &str| {
        let items = ["1, 2", "1, 3", "2, 3"].map(|pegs| item.replace("PEGS", pegs)).join(", ");
        format!(
            "import java.util.*;\nclass Solution {{ public {returned} solution(int n) {{\n\
             return new ArrayList<>(Arrays.asList({items})); }} }}"
        )
    };
    assert_reports(&[
        (PROGRAMMERS, "arrays.java", &file("List<int[]>", "new int[]{PEGS}"), &["accepted;"]),
        (PROGRAMMERS, "lists.java", &file("ArrayList<?>", "Arrays.asList(PEGS)"), &["accepted;"]),
    ]);
}

#[test]
#[ignore = "needs g++, javac and python3"]
fn each_site_supplies_its_own_imports() {
    let java = count_in_java("towerOfHanoi", "new ArrayList<File>(); return (1 << n) - 1;");
    let math = "class Solution:\n    def towerOfHanoi(self, n, a, b, c):\n        return int(math.pow(2, n)) - 1\n";
    let copies = hanota_in_python("C.extend(deque(copy.deepcopy(A))); pow(2, 3, 5)");
    let bare = "vector<vector<int>> solution(int n) { return {}; }";
    assert_reports(&[
        (GFG, "imports.java", &java, &["accepted;"]),
        (GFG, "imports.py", math, &["accepted;"]),
        (LEETCODE, "copies.py", &copies, &["accepted;"]),
        (PROGRAMMERS, "bare.cpp", bare, &["bare.cpp:1:", "compile error"]),
    ]);
}

#[test]
#[ignore = "needs g++"]
fn on_leetcode_an_index_past_the_end_is_a_runtime_error() {
    let text =
        "class Solution { public: void hanota(vector<int>& A, vector<int>&, vector<int>& C) {\n\
        C = A; A.pop_back(); C.back() = A[A.size()]; } };";
    assert_reports(&[(LEETCODE, "past.cpp", text, &["runtime error", "past the end of a vector"])]);
}

#[test]
#[ignore = "needs g++"]
fn on_geeksforgeeks_a_member_without_a_value_is_not_zero() {
    let file = |member: &str| {
        count_in_cpp(&format!("return moves += (1 << n) - 1; }} {member}; void f() {{"))
    };
    assert_reports(&[
        (GFG, "unset.cpp", &file("int moves"), &["wrong answer", "`int moves = 0;`"]),
        (GFG, "set.cpp", &file("int moves = 0"), &["accepted;"]),
        (GFG, "one.cpp", &file("int moves = 1"), &["wrong answer", "!`int moves = 0;`"]),
    ]);
}

#[test]
#[ignore = "needs python3"]
fn freecodecamp_wants_one_parameter_and_the_exact_string() {
    const PROBLEM: &str = "freecodecamp-hanoi-solver";
    let right = stdout(hanoi(&["bundle", PROBLEM, "--lang", "python"]).assert().success());
    let second = right.replace("(n: int)", "(n, extra=0)");
    let newline = right.replace(".join(lines)", ".join(lines + [''])");
    let short = right.replace(".join(lines)", ".join(lines[:-1])");
    let list = right.replace("\"\\n\".join(lines)", "lines");
    assert_reports(&[
        (PROBLEM, "second.py", &second, &["exactly 1 parameter", "Rejected"]),
        (PROBLEM, "newline.py", &newline, &["the string ends with a newline"]),
        (PROBLEM, "short.py", &short, &["line 4: the string ends before", "[] [] [2, 1]"]),
        (PROBLEM, "list.py", &list, &["The site expects one string"]),
    ]);
}

#[test]
#[ignore = "needs python3"]
fn the_old_man_takes_numbers_from_python_with_a_warning() {
    const PROBLEM: &str = "gfg-help-the-old-man";
    let file = |result| {
        format!("class Solution:\n    def shiftPile(self, N, n):\n        return {result}\n")
    };
    assert_reports(&[
        (PROBLEM, "strings.py", &file("['1', '3']"), &["accepted;", "!Warning"]),
        (PROBLEM, "numbers.py", &file("[1, 3]"), &["accepted;", "Warning", "strings"]),
        (PROBLEM, "backwards.py", &file("['3', '1']"), &["wrong answer", "found | [3,1]"]),
    ]);
}

#[test]
#[ignore = "needs python3"]
fn codewars_compares_numbers_by_value() {
    let file = |result| format!("def hanoi(disks):\n    return {result}\n");
    assert_reports(&[
        (CODEWARS, "whole_float.py", &file("2.0**disks - 1"), &["accepted;"]),
        (CODEWARS, "text.py", &file("str(2**disks - 1)"), &["The site expects an integer"]),
    ]);
}

#[test]
#[ignore = "needs gcc, g++, javac, node and python3"]
fn where_the_site_reads_standard_output_only_standard_error_is_harmless() {
    let c = "int towerOfHanoi(int n, int a, int b, int c) { fputs(\"move\", stdout); return (1 << n) - 1; }";
    let java = count_in_java("towerOfHanoi", "System.out.print(\"move\"); return (1 << n) - 1;");
    let js = "class Solution { towerOfHanoi(n) { console.log('move'); return 2 ** n - 1; } }";
    let python = "import sys\ndef towerOfHanoi(n):\n    print('move', file=sys.stdout)\n    \
        return [[1, 2], [1, 3], [2, 3]] if n == 2 else [[1, 2]]\n";
    let spoiled = &["printed this:\n  move\n", "reads all of standard output", "wrong answer"];
    let input = folder(&[("2\n", "")]) + "/1.in";
    assert_reports_with(
        &["--input", &input],
        &[
            (GFG, "loud.c", c, spoiled),
            (GFG, "loud.java", &java, spoiled),
            (GFG, "loud.js", js, spoiled),
            ("code360-981323", "loud.py", python, spoiled),
            (GFG, "quiet.c", &c.replace("stdout", "stderr"), &["accepted;"]),
            (GFG, "quiet.java", &java.replace(".out.", ".err."), &["accepted;"]),
            (GFG, "quiet.js", &js.replace(".log", ".error"), &["accepted;"]),
            ("code360-981323", "quiet.py", &python.replace("stdout", "stderr"), &["accepted;"]),
            (PROGRAMMERS, "apart.py", &python.replace("towerOfHanoi", "solution"), &["accepted;"]),
        ],
    );
}

#[test]
#[ignore = "needs python3"]
fn two_sites_run_the_main_block_and_one_gives_it_empty_input() {
    const CAMP: &str = "freecodecamp-hanoi-solver";
    let ours = |problem| stdout(hanoi(&["bundle", problem, "--lang", "python"]).assert().success());
    let with_block =
        |problem, line| format!("{}if __name__ == '__main__':\n    {line}\n", ours(problem));
    let two_or_more = ours(CAMP).replace("\n    return \"", "\n    assert n > 1\n    return \"");
    assert!(two_or_more.contains("assert"));
    assert_reports_with(
        &[],
        &[
            (CAMP, "block.py", &with_block(CAMP, "int(input('n? '))"), &["runtime error", "empty"]),
            (CAMP, "enter.py", &with_block(CAMP, "assert input('Enter') == ''"), &["accepted;"]),
            (CAMP, "two.py", &two_or_more, &["accepted;"]),
            (GFG, "gfg_block.py", &with_block(GFG, "input()"), &["runtime error", "EOFError"]),
        ],
    );
}

#[test]
#[cfg(unix)]
#[ignore = "needs gcc"]
fn on_leetcode_c_may_not_write_past_the_end_of_a_list() {
    let file = |last: &str| {
        format!(
            "void hanota(int* A, int ASize, int* B, int BSize, int** C, int* CSize) {{\n\
             *C = memcpy(malloc(99), A, ASize * sizeof *A); *CSize = ASize;\n\
             ((volatile int *)A)[{last}] = 0; }}"
        )
    };
    assert_reports(&[
        (
            LEETCODE,
            "beyond.c",
            &file("ASize"),
            &["runtime error", "line 3: heap buffer overflow", "!hadow"],
        ),
        (LEETCODE, "within.c", &file("ASize - 1"), &["accepted;"]),
    ]);
}
