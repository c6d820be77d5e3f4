//! On HDU, POJ and Codeforces, `long` has 32 bits.

use crate::functions::assert_reports_with;

/// For hdu-2064, whose answers go up to 3^35 - 1.
fn file(head: &str, kind: &str, format: &str) -> String {
    format!(
        "#include <stdio.h>\n{head}\nint main() {{ long n; while (scanf(\"%ld\", &n) == 1) {{\n\
         {kind} f = 0; while (n--) f = 3 * f + 2; printf(\"{format}\\n\", f); }} return 0; }}\n"
    )
}

#[test]
#[ignore = "needs gcc and g++"]
fn a_long_that_overflows_there_is_a_wrong_answer_and_a_harmless_one_is_not_mentioned() {
    const HDU: &str = "hdu-2064";
    let named = &["Input: 20\n", "found | -808182896", "With 64 bits", "wrong answer"];
    let right = |head| file(head, "long long", "%lld");
    let off_by_one = file("", "long", "%ld").replace("+ 2", "+ 1");
    let zero = right("#include <algorithm>\nlong at_least(long n) { return std::max(n, 0L); }");
    let twice = right("void show(int) {}\nvoid show(long) {}");
    assert_reports_with(
        &[],
        &[
            (HDU, "bare_long.c", &file("", "long", "%ld"), named),
            (HDU, "long_int.cpp", &file("typedef long int big;", "big", "%ld"), named),
            (HDU, "percent_ld.c", &file("", "long long", "%ld"), named),
            (HDU, "harmless.c", &right(""), &["accepted;", "!`long`"]),
            (HDU, "other_fault.c", &off_by_one, &["wrong answer", "!`long`"]),
            (HDU, "zero.cpp", &zero, &["accepted;", "!`long`"]),
            (HDU, "overloads.cpp", &twice, &["accepted;", "it had 64 bits here"]),
            (
                "luogu-p1760",
                "linux.c",
                &file("", "long", "%ld").replace("3 * f + 2", "2 * f + 1"),
                &["Input: 64\n"],
            ),
        ],
    );
}
