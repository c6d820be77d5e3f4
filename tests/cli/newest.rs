//! A user's new compiler must not refuse what the judges' older ones accept.
//!
//! `.ci/run` puts gcc 16 and Java 25 first in PATH for these tests.

use crate::bundle::bundle;
use crate::functions::assert_reports_with;
use crate::support::{command, hanoi, in_parallel, problems, root};
use predicates::str::contains;

#[test]
#[ignore = "needs gcc 16 and Java 25"]
fn the_compilers_are_the_new_ones() {
    command("gcc").arg("-dumpversion").assert().stdout(contains("16."));
    command("g++").arg("-dumpversion").assert().stdout(contains("16."));
    command("javac").arg("-version").assert().stdout(contains("javac 25"));
}

#[test]
#[ignore = "needs gcc 16 and Java 25"]
fn our_classic_files_are_accepted_without_a_warning() {
    let mut files = Vec::new();
    for problem in problems().into_iter().filter(|problem| problem.starts_with("classic")) {
        for extension in ["c", "cpp", "java"] {
            let file =
                root().join("src/bin").join(&problem).join("solution").with_extension(extension);
            files.extend(file.exists().then(|| (problem.clone(), file)));
        }
    }
    in_parallel(&files, |(problem, file)| {
        let mut judge = hanoi(&["judge", problem, "--exact", "--test=3", "--time-limit=100"]);
        let report = crate::support::stdout(judge.arg(file).assert().success());
        assert!(!report.contains("Warning"), "{report}");
    });
}

#[test]
#[ignore = "needs gcc 16 and Java 25"]
fn old_habits_in_c_and_cpp_are_accepted() {
    const COUNT: &str = "luogu-p1760";
    let c = "power(n) { if (n < 0) return; return 1 << n; }\n\
        main() { int n; char *unused = 5; long *other = &n; scanf(\"%d\", &n); printf(\"%d\\n\", power(n) - 1); }";
    let cpp = "#include <bits/stdc++.h>\nusing namespace std;\n\
        void print(string start, long long count) { cout << start << count << endl; }\n\
        int main() { int n; cin >> n; assert(n > 0); print(\"\", (1 << n) - 1); }";
    let function =
        "class Solution { public: void hanota(vector<int>& A, vector<int>&, vector<int>& C) {\n\
        assert(C.empty()); C = A; } };";
    assert_reports_with(
        &["--test=1"],
        &[
            (COUNT, "old.c", c, &["accepted;"]),
            (COUNT, "own_print.cpp", cpp, &["accepted;"]),
            ("leetcode-0806", "asserts.cpp", function, &["accepted;"]),
            (
                "gfg-tower-of-hanoi",
                "misnamed.c",
                "int toh(int n) { return n; }",
                &["keep its name"],
            ),
        ],
    );
}

#[test]
#[ignore = "needs gcc 16 and Java 25"]
fn the_short_forms_of_java_25_are_accepted_with_a_warning() {
    let no_class = "void main() { IO.println((1 << Integer.parseInt(IO.readln().trim())) - 1); }";
    let usual = bundle("cses-2165", "java").unwrap();
    let short = usual.replace("public static void main(String[] args)", "void main()");
    assert_reports_with(
        &["--test=1"],
        &[
            ("luogu-p1760", "no_class.java", no_class, &["accepted;", "no class needs Java 25"]),
            ("cses-2165", "short.java", &short, &["accepted;", "`main` needs Java 25"]),
            ("cses-2165", "usual.java", &usual, &["accepted;", "!Java 25"]),
        ],
    );
}
