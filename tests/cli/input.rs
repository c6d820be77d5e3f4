//! Input as people really give it.

use crate::support::{one_line, run, CLASSIC_TWO};
use predicates::prelude::*;
use predicates::str::contains;

#[test]
fn every_way_of_writing_two_is_two() {
    let texts = [
        "2",
        "2\n",
        "2\r\n",
        "\n\n \t2 \t\n\n",
        "+2",
        "02",
        "\u{feff}2\r\n",
        "\u{feff}\r\n2",
        "２\n",
        "＋０２",
        "\u{a0}2\u{a0}\n",
        "\u{3000}2\u{3000}",
        "2\x1a",
        "2\r\n\x1a",
        "2 and whatever follows",
    ];
    for text in texts {
        let units = || "\u{feff}".encode_utf16().chain(text.encode_utf16());
        let little: Vec<u8> = units().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = units().flat_map(u16::to_be_bytes).collect();
        for bytes in [text.into(), little, big] {
            let done = run("classic", bytes).append_context("input", format!("{text:?}"));
            done.success().stdout(CLASSIC_TWO).stderr("");
        }
    }
    run("classic", b"2\n\xff\xfe\x00").success().stdout(CLASSIC_TWO);
}

#[test]
fn bad_input_gets_one_line_with_what_was_expected_and_found() {
    let hundred_digits = "1234567890".repeat(10);
    let cases: [(&[u8], &str); 11] = [
        (b"", "found the end of the input"),
        (b" \n\x1a2", "found the end of the input"),
        (b"abc", "found \"abc\""),
        (b"-1", "found \"-1\""),
        (b"2.5", "found \"2.5\""),
        (b"65", "found \"65\""),
        (b"4294967298", "found \"4294967298\""),
        (hundred_digits.as_bytes(), "found \"1234567890"),
        (b"2\xff", "found \"2\u{fffd}\""),
        (b"\xff", "found \"\u{fffd}\""),
        (b"\x1b[2J", r#"found "\u{1b}[2J""#),
    ];
    for (input, found) in cases {
        let message = contains("expected the number of disks (0 to 64)").and(contains(found));
        run("classic", input).code(2).stdout("").stderr(message.and(one_line()));
    }
}

#[test]
fn each_problem_names_its_own_range() {
    run("classic-count", "200001").code(2).stdout("").stderr(contains("(0 to 200000)"));
    run("classic-legend", "128").code(2).stdout("").stderr(contains("(0 to 127)"));
}

#[cfg(unix)]
#[test]
fn endless_and_unreadable_inputs_are_refused() {
    use crate::support::binary;
    use assert_cmd::assert::OutputAssertExt;
    for path in ["/dev/zero", "/"] {
        let stdin = std::fs::File::open(path).unwrap();
        let done = std::process::Command::new(binary("classic")).stdin(stdin).assert();
        done.code(2).stdout("").stderr(one_line());
    }
}

#[test]
fn impossible_cases_are_refused_by_line_after_the_earlier_answers() {
    for (problem, input, earlier, message) in [
        (
            "hdu-1997",
            "2\n1\n1 1\n0\n0\n2\n1 2\n1 2\n0\n",
            "true\n",
            "line 8: disk 2 is listed twice",
        ),
        ("hdu-1997", "1\n2\n1 2\n0\n0\n", "", "line 5: disk 1 is missing"),
        ("hdu-1997", "1\n2\n2 1 2\n0\n0\n", "", "line 3: disk 2 lies on the smaller disk 1"),
        ("kattis-thathanoi", "1 3\n1 1\n0\n", "", "line 3: disk 2 is missing"),
        ("luogu-p1242", "1\n1 2\n", "", "line 2: expected a disk (1 to 1), found \"2\""),
        ("poj-1920", "2\n9999999999 0 0\n", "", "line 2: expected the number of disks on a peg"),
        ("timus-1054", "2\n1\n4\n", "", "line 3: expected the peg of disk 2 (1 to 3)"),
        ("hackerrank-gena", "2\n1 5\n", "", "line 2: expected the rod of disk 2 (1 to 4)"),
        ("hdu-2175", "3 4\n3 8\n", "3\n", "line 2: expected the number of the move (1 to 7)"),
        ("uva-254", "1 1\n0 5\n2 1\n", "0 1 0\n", "line 2: expected the second 0"),
        ("uva-10017", "2 4\n", "", "line 1: expected the number of moves (0 to 3)"),
        ("hdu-1996", "4000000000\n2\n", "9\n", "line 3: expected the number of disks"),
        ("poj-3601", "1 0\n1\n", "", "line 1: expected the modulus"),
        ("luogu-p4285", "2\nAB AC AB\n", "", "line 2: expected a move not yet ranked"),
        ("sgu-202", "5 2\n", "", "line 1: expected the number of pegs"),
        ("ybt-1205", "1 a \x1b[2J c\n", "", "line 1: expected the name of the goal peg"),
    ] {
        run(problem, input).code(2).stdout(earlier).stderr(contains(message).and(one_line()));
    }
}

#[test]
fn a_missing_terminator_is_no_error() {
    run("uva-254", "1 1").success().stdout("0 1 0\n");
    run("uva-254", "1 1\n0").success().stdout("0 1 0\n");
    run("uva-10795", "1\n1\n2\n").success().stdout("Case 1: 1\n");
}

/// The answers were worked out with Python's unlimited integers. Of a long one, this has the start.
#[test]
fn the_largest_value_that_a_problem_takes_gets_its_right_answer() {
    let price = "1000000000 ".repeat(9);
    let most = "1000000000000000000";
    for (problem, input, answer) in [
        ("hdu-1996", "1 80".into(), "147808829414345923316083210206383297601\n"),
        ("hdu-2064", "80".into(), "147808829414345923316083210206383297600\n"),
        ("hdu-2077", "1 80".into(), "49269609804781974438694403402127765868\n"),
        ("hdu-1207", "7388".into(), "337623910929368631717566993311207522305\n"),
        ("luogu-b4579", "80".into(), "89424938965017765724044500343455743\n"),
        ("luogu-p1573", u32::MAX.to_string(), "558586\n"),
        ("luogu-p4285", "80 AB BA CA BC CB AC".into(), "98539219609563948877388806804255531733\n"),
        ("codeforces-392b", format!("{price} 90"), "1237940039285380274899124223000000000\n"),
        ("poj-3601", format!("3 {most} {most} 999999999999999999 {most}"), "999999999999999995\n"),
        ("uva-10795", format!("127 {}1 {}3", "2 ".repeat(126), "2 ".repeat(126)), "Case 1: 1\n"),
        (
            "uva-10795",
            format!("127 {}{}", "1 ".repeat(127), "3 ".repeat(127)),
            "Case 1: 170141183460469231731687303715884105727\n",
        ),
        (
            "timus-1054",
            format!("127 {}", "2 ".repeat(127)),
            "170141183460469231731687303715884105727\n",
        ),
        ("spoj-han01", format!("1 127 {}", i128::MAX), "1:\n2: 127|126|125|"),
        ("hdu-2511", format!("1 127 {}", i128::MAX), "1 1 3\n"),
        ("uva-10017", "1000 1".into(), "Problem #1\n\nA=>   1000 999 "),
        ("uva-10017", "16 65535".into(), "Problem #1\n\nA=>   16 15 "),
        ("boj-1914", "20".into(), "1048575\n1 2\n1 3\n"),
        ("sgu-202", "100 4".into(), "172033\n"),
    ] {
        run(problem, input).success().stdout(predicate::str::starts_with(answer)).stderr("");
    }
}
