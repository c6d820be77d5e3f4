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
