//! The tests that need more than Rust. `cargo test` ignores them, and `.ci/run` runs them.
//!
//! `.ci/toolchains` names the extra compilers in the environment.

use crate::bundle::bundle;
use crate::formats::{folder, JUDGES};
use crate::judge::judge_source;
use crate::support::*;
use predicates::prelude::*;
use predicates::str::contains;
use std::fs;
use std::path::{Path, PathBuf};

const STRICT_C: &str = "-Wall -Wextra -pedantic -Wno-long-long -Werror -O2";

fn tool(name: &str) -> String {
    std::env::var(name).unwrap_or_else(|_| panic!("{name} is not set; run .ci/run"))
}

/// Runs `work` on the submission of every problem that has this language, and of every test format.
fn each_submission(language: &str, file: &str, work: impl Fn(&str, &Path) + Sync) {
    let save = |problem: &str| {
        let Some(text) = bundle(problem, language) else { return };
        let path = scratch(&format!("submission-{:?}", std::thread::current().id())).join(file);
        fs::write(&path, text).unwrap();
        work(problem, &path);
    };
    in_parallel(&problems(), |problem| save(problem));
    in_parallel(JUDGES, |&(size, judge)| save(&folder(&[judge(size)])));
}

/// `first` is a folder that goes before the others in `PATH`.
fn assert_accepted(problem: &str, source: &Path, first: Option<String>) {
    let path = std::env::var("PATH").unwrap();
    let mut judge = hanoi(&["judge", problem, "--exact", "--time-limit=100"]);
    judge.arg(source).env("PATH", first.map_or(path.clone(), |first| format!("{first}:{path}")));
    judge.assert().success().stdout(contains("Warning").not());
}

fn compile(compiler: &str, flags: &str, source: &Path) -> PathBuf {
    let program = source.with_extension("exe");
    let mut compiler = command(compiler);
    compiler
        .args(flags.split_whitespace())
        .arg(source)
        .arg("-o")
        .arg(&program)
        .assert()
        .success()
        .stderr("");
    program
}

#[test]
#[ignore = "needs rustfmt and rustc 1.48"]
fn rust_submissions_are_tidy_and_right_on_every_judges_compiler() {
    each_submission("rust", "main.rs", |problem, source| {
        // With rustfmt's own settings, which the recipient has.
        fs::write(source.with_file_name("rustfmt.toml"), "").unwrap();
        for edition in ["2015", "2018", "2021", "2024"] {
            command("rustfmt")
                .args(["--check", "--edition", edition])
                .arg(source)
                .assert()
                .success();
            compile("rustc", &format!("-Dwarnings --emit=metadata --edition={edition}"), source);
        }
        compile(&tool("OLD_RUSTC"), "-Dwarnings --emit=metadata --edition=2018", source);
        let old = compile(&tool("OLD_RUSTC"), "-Dwarnings -O", source);
        hanoi(&["judge", problem, "--exact", "--time-limit=100", "--"]).arg(old).assert().success();
    });
}

#[test]
#[ignore = "needs gcc and g++"]
fn c_submissions_are_right_as_c_and_as_cpp() {
    each_submission("c", "main.c", |problem, source| {
        assert_eq!(bundle(problem, "cpp"), bundle(problem, "c"));
        let cpp = source.with_extension("cpp");
        fs::copy(source, &cpp).unwrap();
        for (compiler, standard, source) in [
            ("gcc", "-ansi", source),
            ("gcc", "-std=c17", source),
            ("g++", "-std=c++98", &cpp),
            ("g++", "-std=c++20", &cpp),
        ] {
            compile(compiler, &format!("{STRICT_C} {standard}"), source);
        }
        assert_accepted(problem, source, None);
        assert_accepted(problem, &cpp, None);
        // The sanitizers find an array that is too small, or an overflow that happens to work.
        let checked = compile(
            "gcc",
            "-ansi -O1 -fsanitize=address,undefined -fno-sanitize-recover=all",
            source,
        );
        let mut judge =
            hanoi(&["judge", problem, "--exact", "--time-limit=100", "--memory-limit=1000", "--"]);
        judge.arg(checked).env("ASAN_OPTIONS", "detect_leaks=0").assert().success();
    });
}

#[test]
#[ignore = "needs Java 8 and Python 3.6"]
fn java_and_python_submissions_are_right_on_old_versions() {
    each_submission("java", "Main.java", |problem, source| {
        assert_accepted(problem, source, Some(tool("OLD_JAVA_BIN")))
    });
    each_submission("python", "main.py", |problem, source| {
        assert_accepted(problem, source, Some(tool("OLD_PYTHON_BIN")))
    });
}

#[test]
#[ignore = "needs MinGW, Rust for Windows, and Wine"]
fn submissions_for_windows_judges_are_right_under_wine() {
    for (prefixes, language, file, compiler, flags) in [
        (
            ["hdu-", "poj-"],
            "c",
            "main.c",
            "x86_64-w64-mingw32-gcc".into(),
            "-std=gnu89 -Wall -Wextra -Werror -O2",
        ),
        (
            ["codeforces-", "sgu-"],
            "rust",
            "main.rs",
            tool("WINDOWS_RUSTC"),
            "-O -Dwarnings --target x86_64-pc-windows-gnu",
        ),
    ] {
        each_submission(language, file, |problem, source| {
            if prefixes.iter().any(|prefix| problem.starts_with(prefix)) {
                // A C program's lines end in CRLF there, and the judge expects that.
                let mut judge = hanoi(&[
                    "judge",
                    problem,
                    "--exact",
                    "--time-limit=100",
                    "--memory-limit=2000",
                    "--",
                ]);
                // With random addresses, Wine fails to start about once in a thousand runs.
                judge.args(["bash", "-c", "set -o pipefail; setarch -R wine \"$0\" | tr -d '\\r'"]);
                judge.arg(compile(&compiler, flags, source)).assert().success();
            }
        });
    }
}

#[test]
#[ignore = "needs gcc, g++, javac and python3"]
fn sources_get_the_verdict_and_the_advice_of_their_judge() {
    let c = |body: &str| {
        format!("#include <stdio.h>\nint main() {{ int n; while (scanf(\"%d\", &n) == 1) {{ {body} }} return 0; }}\n")
    };
    let int64 = c("__int64 f = 0; while (n--) f = 3 * f + 2; printf(\"%I64d\\n\", f);");
    let guarded = "#ifndef ONLINE_JUDGE\n#error\n#endif\n".to_string() + &int64;
    let java = |head: &str, end: &str| {
        format!(
        "{head} {{ public static void main(String[] a) {{ java.io.PrintWriter o = new java.io.PrintWriter(System.out);
         java.util.Scanner s = new java.util.Scanner(System.in);
         while (s.hasNextInt()) {{ long f = 0; for (int n = s.nextInt(); n > 0; n--) f = 3 * f + 2; o.println(f); }} {end} }} }}"
    )
    };
    let python = "import os, sys\nassert 'PYTHONUNBUFFERED' not in os.environ\nfor n in sys.stdin: print(3 ** int(n) - 1)\nexit()\n";
    let asks = c(
        "long long f = 0; printf(\"PROMPT\"); while (n--) f = 3 * f + 2; printf(\"%lld\\n\", f);",
    );
    let (head, tail) = asks.split_once("PROMPT").unwrap();
    let gbk_prompt = [head.as_bytes(), b"\xC7\xEB\xCA\xE4\xC8\xEB", tail.as_bytes()].concat();
    let cases: [(&str, &str, Vec<u8>, &[&str]); 17] = [
        ("hdu-2064", "a.c", guarded.clone().into(), &["accepted;"]),
        ("hdu-2064", "A.CC", ("#include <bit>\nstatic_assert(std::popcount(3u) == 2);\n".to_string() + &guarded).into(), &["accepted;"]),
        ("luogu-b4579", "a.cpp", int64.into(), &["only on Windows judges", "compile error"]),
        ("hdu-2064", "long.c", c("long f = 0; while (n--) f = 3 * f + 2; printf(\"%ld\\n\", f);").into(), &["`long` has only 32 bits", "accepted;"]),
        ("hdu-2064", "address.c", "#include <stdio.h>\nint main() { int n = 0; scanf(\"%d\", n); }".into(), &["bad memory access", "compiler warned", "%d"]),
        ("hdu-2064", "stack.c", "int f(int n) { volatile int k = n; return f(k - 1) + k; }\nint main() { return f(1); }".into(), &["stack is full", "runtime error"]),
        ("hdu-2064", "file.c", "#include <stdio.h>\nint main() { fputs(\"2\", fopen(\"a.out\", \"w\")); }".into(), &["printed nothing", "wrote the file a.out"]),
        ("luogu-b4579", "gbk.c", gbk_prompt, &["a prompt?", "looks like GBK"]),
        ("ybt-1205", "blank.c", "#include <stdio.h>\nint main() { int n; char a; scanf(\"%d%c\", &n, &a); printf(\"%c->1\\n\", a); }".into(), &["found a blank", "\" %c\""]),
        ("hdu-2064", "any name.java", java("public class Main", "o.flush();").into(), &["HDU doubles", "64 MB", "accepted;"]),
        ("hdu-2064", "b.java", java("class Main", "").into(), &["printed nothing", "`flush()`"]),
        ("hdu-2064", "Mine.java", java("public class Mine", "").into(), &["Rename your class", "compile error"]),
        ("hdu-2064", "c.java", java("package p;\npublic class Main", "").into(), &["Remove the `package`", "compile error"]),
        ("hdu-2064", "d.java", java("class Main", "for (StringBuilder b = new StringBuilder();;) b.append(\"xxxx\");").into(), &["Rejected: memory limit"]),
        ("hdu-2064", "a.py", python.into(), &["Python gets 2 s more", "accepted;"]),
        ("hdu-2064", "gbk.py", [b"# \xC7\xEB\xCA\xE4\n", python.as_bytes()].concat(), &["looks like GBK", "compile error"]),
        ("hdu-2064", "broken.py", "(".into(), &["broken.py", "compile error"]),
    ];
    in_parallel(&cases, |(problem, name, text, parts)| {
        // The allowance is only explained when no limit is set, and these programs need a tiny part of it.
        let flags: &[&str] = if parts[0].contains("doubles") || parts[0].contains("gets") {
            &["--test=1"]
        } else {
            &["--time-limit=100"]
        };
        let report = stdout(judge_source(problem, name, text, flags));
        assert!(parts.iter().all(|part| report.contains(part)), "{name}: {report}");
    });
}
