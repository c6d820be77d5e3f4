//! A cause is named only if a run has shown it.

use crate::functions::assert_reports;

/// For luogu-p1096, whose first test has the answer 2.
fn c(body: &str) -> String {
    format!("#include <stdio.h>\nint main() {{ int n; scanf(\"%d\", &n);\n{body}\nreturn 0; }}\n")
}

#[test]
#[ignore = "needs gcc and g++"]
fn windows_formats_are_blamed_only_if_the_standard_ones_pass() {
    const DOUBLES: &str = "luogu-p1096";
    let prints = |number: &str| c(&format!("printf(\"%I64d\", {number});"));
    assert_reports(&[
        (DOUBLES, "format.c", &prints("(2LL << n) - 2"), &["with `%lld` in place of `%I64d`"]),
        (DOUBLES, "also_wrong.c", &prints("9LL"), &["wrong answer", "!in place of"]),
        (DOUBLES, "comment.c", &c("puts(\"9\"); /* __int64, %I64d */"), &["!Windows"]),
        (DOUBLES, "broken.c", &c("nothing; /* __int64 */"), &["compile error", "!Windows"]),
    ]);
}

#[test]
#[ignore = "needs g++"]
fn mixed_streams_are_blamed_only_if_synced_ones_pass() {
    let file = |body: &str| {
        format!(
            "#include <cstdio>\n#include <iostream>\n\
             int main() {{ std::ios::sync_with_stdio(false);\n{body}\n}}"
        )
    };
    let with_first_move = |first: &str| {
        file(&format!(
            r#"int n; std::cin >> n; printf("%d\n", 2 * n - 1);
            std::cout << "{first}" << (n == 1 ? "3" : "2\n1 3\n2 3") << std::endl;"#
        ))
    };
    let (mixed, wrong) = (with_first_move("1 "), with_first_move("2 "));
    let comment = file(r#"std::cout << "4\n"; // printf("3\n");"#);
    assert_reports(&[
        ("cses-2165", "mixed.cpp", &mixed, &["without `sync_with_stdio(false)`"]),
        ("cses-2165", "mixed_and_wrong.cpp", &wrong, &["wrong answer", "!sync_with"]),
        ("cses-2165", "one_stream.cpp", &comment, &["wrong answer", "!sync_with"]),
    ]);
}

#[test]
#[ignore = "needs gcc and javac"]
fn a_comment_explains_no_symptom() {
    let reopens =
        "#include <stdio.h>\n// freopen(\"in\", \"r\", stdin);\nint main() { puts(\"0\"); }";
    let scans = c("puts(\" ->1\"); /* scanf(\"%d%c\") */");
    let java =
        |body: &str| format!("class Main {{ public static void main(String[] a) {{\n{body}\n}} }}");
    let unflushed = java("new java.io.PrintWriter(System.out).print(2); // o.flush();");
    assert_reports(&[
        ("hdu-2064", "old_freopen.c", reopens, &["wrong answer", "!freopen"]),
        ("ybt-1205", "old_scanf.c", &scans, &["found a blank", "!skip the spaces"]),
        ("hdu-2064", "old_writer.java", &java("// new PrintWriter(out);"), &["!flush"]),
        ("hdu-2064", "old_flush.java", &unflushed, &["never flushed"]),
    ]);
}

#[test]
#[ignore = "needs g++"]
fn a_line_of_the_library_is_not_taken_for_the_users() {
    // The sanitizer's own frame is in asan_interceptors.cpp, which ends in this name.
    let text = "#include <cstring>\n#include <cstdio>\nint main() { char from[99], to[4];\n\
        sprintf(from, \"%9d\", 1);\nstrcpy(to, from); puts(to); }";
    assert_reports(&[("cses-2165", "s.cpp", text, &["line 5: stack buffer overflow"])]);
}

#[test]
#[ignore = "needs gcc"]
fn an_exit_code_is_blamed_on_void_main_only_if_there_is_one() {
    let exits = c("void exit(int); puts(\"2\"); exit(3);");
    let void = exits.replace("int main", "void main").replace("return 0;", "");
    assert_reports(&[
        ("luogu-p1096", "exits.c", &exits, &["exit code 3", "!int main"]),
        ("luogu-p1096", "void.c", &void, &["exit code 3", "Write `int main`"]),
    ]);
}
