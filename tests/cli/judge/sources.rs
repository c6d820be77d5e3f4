//! `hanoi judge` on sources in C, C++, Java and Python. Only `.ci/run` has their compilers.

use crate::functions::assert_reports_with;
use crate::judge::{exit_code, judge_source};
use crate::support::{in_parallel, stdout};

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
    let cases: [(&str, &str, Vec<u8>, &[&str]); 16] = [
        ("hdu-2064", "a.c", guarded.clone().into(), &["accepted;"]),
        ("hdu-2064", "A.CC", ("#include <bit>\nstatic_assert(std::popcount(3u) == 2);\n".to_string() + &guarded).into(), &["accepted;"]),
        ("luogu-b4579", "a.cpp", int64.into(), &["only on Windows judges", "compile error"]),
        ("hdu-2064", "address.c", "#include <stdio.h>\nint main() { int n = 0; scanf(\"%d\", n); }".into(), &["bad memory access", "compiler warned", "%d"]),
        ("hdu-2064", "stack.c", "int f(int n) { volatile int k = n; return f(k - 1) + k; }\nint main() { return f(1); }".into(), &["stack is full", "runtime error"]),
        ("hdu-2064", "file.c", "#include <stdio.h>\nint main() { fputs(\"2\", fopen(\"a.out\", \"w\")); }".into(), &["printed nothing", "wrote the file a.out"]),
        ("luogu-b4579", "gbk.c", gbk_prompt, &["a prompt?", "The output is not UTF-8"]),
        ("ybt-1205", "blank.c", "#include <stdio.h>\nint main() { int n; char a; scanf(\"%d%c\", &n, &a); printf(\"%c->1\\n\", a); }".into(), &["found a blank", "\" %c\""]),
        ("hdu-2064", "any name.java", java("public class Main", "o.flush();").into(), &["Limits: 2 s", "our guess", "64 MB", "accepted;"]),
        ("hdu-2064", "b.java", java("class Main", "").into(), &["printed nothing", "`flush()`"]),
        ("hdu-2064", "Mine.java", java("public class Mine", "").into(), &["Rename your class", "compile error"]),
        ("hdu-2064", "c.java", java("package p;\npublic class Main", "").into(), &["Remove the `package`", "compile error"]),
        ("hdu-2064", "d.java", java("class Main", "for (StringBuilder b = new StringBuilder();;) b.append(\"xxxx\");").into(), &["Rejected: memory limit"]),
        ("hdu-2064", "a.py", python.into(), &["Limits: 3 s", "accepted;"]),
        ("hdu-2064", "gbk.py", [b"# \xC7\xEB\xCA\xE4\n", python.as_bytes()].concat(), &["not UTF-8", "compile error"]),
        ("hdu-2064", "broken.py", "(".into(), &["broken.py", "compile error"]),
    ];
    in_parallel(&cases, |(problem, name, text, parts)| {
        // The allowance only holds when no limit is set, and these programs need a tiny part of it.
        let flags: &[&str] =
            if parts[0].starts_with("Limits") { &["--test=1"] } else { &["--time-limit=100"] };
        let report = stdout(judge_source(problem, name, text, flags).code(exit_code(parts)));
        assert!(parts.iter().all(|part| report.contains(part)), "{name}: {report}");
    });
}

/// Counts the moves for luogu-p1760, classic-count and their like, as long as n is small.
fn java_count(head: &str) -> String {
    format!(
        "{head} {{ public static void main(String[] a) {{
         int n = new java.util.Scanner(System.in).nextInt();
         System.out.println(java.math.BigInteger.ONE.shiftLeft(n).subtract(java.math.BigInteger.ONE)); }} }}"
    )
}

fn own(problem: &str, language: &str) -> String {
    crate::bundle::bundle(problem, language).unwrap()
}

#[test]
#[ignore = "needs gcc, g++, javac, node and python3"]
fn each_judge_has_its_own_rules() {
    let renamed = |problem: &str| own(problem, "java").replace("Main", "Mine");
    let to_file = "import os, sys\nsys.stdout = open(os.environ['OUTPUT_PATH'], 'w')\nprint(3)\n";
    let a227 = "import sys\ndef go(n, a, b, c):\n    if n:\n        go(n - 1, a, c, b)\n        \
        print(' Move ring', n, 'from', a, 'to', b)\n        go(n - 1, c, b, a)\n\
        for n in sys.stdin.read().split(): go(int(n), 'A', 'C', 'B')\n";
    assert_reports_with(
        &[],
        &[
            // Only the sample's answer is 3.
            ("hackerrank-gena", "r7.py", to_file, &["on test 2 of", "found | 3"]),
            // Only an input with several cases has empty lines.
            ("zerojudge-a227", "r8.py", a227, &["ZeroJudge skips empty lines", "accepted;"]),
            (
                "luogu-p1760",
                "r1.java",
                &java_count("class Mine"),
                &["Luogu runs only the class `Main`"],
            ),
            (
                "cses-2165",
                "r2.java",
                &renamed("cses-2165"),
                &["we ran the class `Mine`", "accepted;"],
            ),
            ("cses-2165", "r3.c", &own("cses-2165", "c"), &["CSES takes no C", "accepted;"]),
            ("hdu-2064", "r4.py", &own("hdu-2064", "py"), &["HDU takes no Python", "accepted;"]),
            (
                "poj-1958",
                "r5.cpp",
                &format!("auto x = 1;\n{}", own("acwing-96", "cpp")),
                &["POJ has only C++98", "accepted;"],
            ),
            (
                "uva-254",
                "r6.py",
                &format!("f'{{1}}'\n{}", own("uva-254", "py")),
                &["UVa has only Python 3.5", "accepted;"],
            ),
            (
                "luogu-p1760",
                "r10.js",
                "console.log(`${2n ** BigInt(require('fs').readFileSync(0, 'utf8')) - 1n}`);",
                &["accepted;"],
            ),
            (
                "dmoj-ccc12s4",
                "r9.java",
                &java_count("package p; class Any"),
                &["DMOJ refuses a package"],
            ),
        ],
    );
}

#[cfg(unix)]
#[test]
#[ignore = "needs gcc"]
fn a_crash_is_explained_from_evidence() {
    let c = |body: &str| {
        format!("#include <signal.h>\n#include <stdio.h>\nvolatile char a[9000000];\nint main() {{ {body} }}")
    };
    assert_reports_with(
        &[],
        &[
            ("classic", "c1.c", &c("raise(SIGXCPU);"), &["Rejected: time limit", "!crashed"]),
            (
                "pta-7-17",
                "c2.c",
                &c("for (long i = 0;; i++) a[i] = 1;"),
                &["line 4: index 9000000 out of bounds", "!stack is full"],
            ),
            (
                "classic",
                "c3.c",
                &c("puts(\"got here\"); fflush(stdout); raise(SIGSEGV);"),
                &["printed:\n  got here\n"],
            ),
        ],
    );
}

/// macOS caps the stack in this way.
#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs gcc"]
fn a_full_stack_is_recognised_below_the_systems_own_limit() {
    let source = crate::support::scratch("capped-stack").join("a.c");
    let text =
        "int f(int n) { volatile int k = n; return f(k - 1) + k; }\nint main() { return f(1); }";
    std::fs::write(&source, text).unwrap();
    let mut shell = crate::support::command("bash");
    shell.args(["-c", "ulimit -s 65520 && \"$0\" judge hdu-2064 \"$1\" --time-limit 100"]);
    let done = shell.arg(crate::support::binary("hanoi")).arg(source).assert().code(1);
    done.stdout(predicates::str::contains("stack is full"));
}

/// Judges our C++ for hdu-2064, with a shell script in the place of g++.
#[cfg(unix)]
fn judge_with_compiler(script: &str, header: &str) -> assert_cmd::assert::Assert {
    let folder = crate::support::own_scratch("own-compiler");
    let compiler = folder.join("g++");
    let source = folder.join("a.cpp");
    // A shell writes it, because a file that this process has open cannot be run.
    let mut shell = crate::support::command("sh");
    shell.args(["-c", "cat >\"$0\"; chmod +x \"$0\""]).arg(&compiler);
    shell.write_stdin(format!("#!/bin/sh\n{script}\n")).assert().success();
    std::fs::write(&source, header.to_string() + &own("hdu-2064", "cpp")).unwrap();
    let path = format!("{}:{}", folder.display(), std::env::var("PATH").unwrap());
    let mut judge = crate::support::hanoi(&["judge", "hdu-2064", "--test=1", "--time-limit=100"]);
    judge.arg(source).env("PATH", path).assert()
}

#[cfg(unix)]
#[test]
#[ignore = "needs g++"]
fn a_compiler_without_sanitizers_is_not_mentioned() {
    use predicates::prelude::*;
    use predicates::str::contains;
    let script =
        "case \"$*\" in *-fsanitize*) echo 'no libasan' >&2; exit 1; esac; exec c++ \"$@\"";
    let crashes = "int zero, early = *(volatile int *)(long long)zero;\n";
    let report = contains("such as an index").and(contains("sanitizer").not());
    judge_with_compiler(script, crashes).code(1).stdout(report).stderr("");
}

#[cfg(unix)]
#[test]
#[ignore = "needs g++"]
fn a_compiler_that_is_older_than_cpp17_is_named_if_the_build_fails() {
    use predicates::prelude::*;
    use predicates::str::contains;
    let old = "case \"$*\" in --version) echo 'g++ (tdm64-1) 4.9.2'; exit;; \
        *++2?*|*++1[7z]*) exit 1; esac; exec c++ \"$@\"";
    let named = contains("Your compiler is: g++ (tdm64-1) 4.9.2").and(contains("may take more"));
    judge_with_compiler(old, "#include <optional>\nstd::optional<int> a;\n").code(1).stdout(named);
    judge_with_compiler(old, "").success().stdout(contains("Your compiler").not());
    let new = judge_with_compiler("exec c++ \"$@\"", "nothing;\n");
    new.code(1).stdout(contains("Your compiler").not());
}

#[cfg(unix)]
#[test]
fn a_full_disk_is_named() {
    let script = "case \"$*\" in *users_file*) echo 'No space left on device' >&2; exit 1; esac";
    judge_with_compiler(script, "").code(2).stderr(predicates::str::contains("No space left"));
}

#[cfg(unix)]
#[test]
#[ignore = "needs g++"]
fn the_stand_in_for_a_missing_header_works() {
    // This compiler has GNU's library, so the header must not notice that.
    let script = "[ -d stand-in ] && sed -i s/__GLIBCXX__/NO/ stand-in/bits/*; exec c++ \"$@\"";
    let header = "#include <bits/stdc++.h>\nstd::map<int, std::bitset<9>> used;\n";
    judge_with_compiler(script, header).success();
}
