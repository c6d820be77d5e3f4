//! `hanoi judge` on sources in C, C++, Java and Python. Only `.ci/run` has their compilers.

use crate::judge::judge_source;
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
