//! Our code around a function must not change its verdict.

use super::*;

#[test]
#[ignore = "needs g++ and javac"]
fn one_string_does_not_pass_for_a_list() {
    // The sample's three moves, with the quotes and commas of a list inside the string.
    let moves = r#""from A to B\",\"from A to C\",\"from B to C""#;
    let cpp = format!(
        "#include <string>\n#include <vector>\nclass Solution {{ public:\n\
         std::vector<std::string> towerOfHanoi(int) {{ return {{std::string({moves})}}; }} }};"
    );
    let java = format!(
        "import java.util.*;\npublic class Solution {{\n\
         public List<String> towerOfHanoi(int n) {{ return Arrays.asList({moves}); }} }}"
    );
    let parts = &["wrong answer", r#"B\",\"from"#];
    let input = crate::support::folder(&[("2\n", "")]) + "/1.in";
    assert_reports_with(
        &["--input", &input],
        &[("lintcode-169", "one.cpp", &cpp, parts), ("lintcode-169", "one.java", &java, parts)],
    );
}

#[test]
#[ignore = "needs gcc and g++"]
fn the_users_names_do_not_meet_ours() {
    let names = ["hanoi", "hanoi_call", "hanoi_number", "hanoi_text", "call", "numbers"];
    let helpers = names.map(|name| format!("int {name}(int n) {{ return n; }}\n")).concat();
    let c =
        helpers.clone() + "int towerOfHanoi(int n, int a, int b, int c) { return (1 << n) - 1; }";
    let cpp = helpers + &count_in_cpp("return (1 << n) - 1;");
    assert_reports(&[
        (GFG, "names.c", &c, &["accepted;"]),
        (GFG, "names.cpp", &cpp, &["accepted;"]),
    ]);
}

#[test]
#[ignore = "needs g++"]
fn the_users_macro_for_int_does_not_reach_our_call() {
    let moves = "#include <vector>\n#define int long long\n".to_string()
        + &moves_in_cpp("return {{1, 2}, {1, 3}, {2, 3}};");
    let lists = "#define int long long\nclass Solution { public:\n\
        void hanota(vector<int>& A, vector<int>&, vector<int>& C) { C = A; } };";
    let refused = &["compile error", "`#define int` also changes"];
    assert_reports(&[
        (PROGRAMMERS, "defines.cpp", &moves, refused),
        (LEETCODE, "defines_lists.cpp", lists, refused),
        (LEETCODE, "spares_lists.cpp", &lists.replace("<int>", "<signed>"), &["accepted;"]),
    ]);
}

#[test]
#[ignore = "needs node"]
fn what_a_function_prints_takes_no_memory() {
    let text = "function solution(n) {\n\
        for (let i = 0; i < 1000; i++) console.log(String(i).padEnd(400000));\n\
        return [[1, 2], [1, 3], [2, 3]]; }";
    assert_reports(&[(PROGRAMMERS, "prints.js", text, &["accepted;"])]);
}

#[test]
#[cfg(unix)]
#[ignore = "needs g++, javac, node and python3"]
fn a_result_that_cannot_be_written_is_our_failure() {
    use predicates::str::contains;
    // The function turns the file for its result into a link that leads nowhere.
    let link = "ln -sf no/such/file $OUTPUT_PATH";
    let java = format!(
        "try {{ new ProcessBuilder(\"sh\", \"-c\", {link:?}).start().waitFor(); }}\n\
         catch (Exception e) {{}} return 1;"
    );
    let js = format!("function solution(n) {{ require('child_process').execSync({link:?}); }}");
    let python = format!("import os\ndef solution(n):\n    os.system({link:?})\n");
    // In C++, that file is already open. So the function forbids all files to grow.
    let cpp = "#include <sys/resource.h>\n".to_string()
        + &count_in_cpp(
            "signal(SIGXFSZ, SIG_IGN); rlimit none = {}; return setrlimit(RLIMIT_FSIZE, &none);",
        );
    let files = [
        (GFG, "blocked.cpp", cpp),
        (GFG, "blocked.java", count_in_java("towerOfHanoi", &java)),
        (PROGRAMMERS, "blocked.js", js),
        (PROGRAMMERS, "blocked.py", python),
    ];
    in_parallel(&files, |(problem, name, text)| {
        let done = judge_source(problem, name, text.as_bytes(), &["--time-limit=100"]);
        done.code(2).stderr(contains("cannot write the function's result"));
    });
}
