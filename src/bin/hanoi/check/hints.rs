//! Guesses at the cause of a wrong number or a wrong first line.

use super::finding::{Finding, Kind};
use super::stream::CONTEXT;
use crate::subject::Subject;
use crate::text::{escaped, shortened};

/// A double holds every integer of this many digits.
const EXACT_DIGITS: usize = 15;

pub fn about_number(finding: Finding, expected: &str, found: &str) -> Finding {
    match cause(expected, found) {
        Some(cause) => {
            finding.saying(format!("That {cause}; expected {}.", shortened(expected, 40)))
        }
        None => finding,
    }
}

fn cause(expected: &str, found: &str) -> Option<String> {
    if expected.is_empty() || found.is_empty() || expected.starts_with('-') {
        return None;
    }
    let floating = "looks like a rounded floating-point number".to_string();
    if found.contains(['.', 'e', 'E']) {
        return Some(floating);
    }
    let is_long = expected.len() > EXACT_DIGITS && expected.len() == found.len();
    let is_double = found.parse().is_ok_and(|double: f64| format!("{double:.0}") == found);
    if is_long && is_double && expected[..EXACT_DIGITS - 1] == found[..EXACT_DIGITS - 1] {
        return Some(floating);
    }
    let (size, found): (f64, i128) = (expected.parse().ok()?, found.parse().ok()?);
    let low_bits = expected
        .bytes()
        .fold(0u64, |sum, digit| sum.wrapping_mul(10).wrapping_add((digit - b'0').into()));
    let exact = expected.parse::<i128>().ok();
    let overflows = |&bits: &u32| {
        let (modulus, half) = (1i128 << bits, 1i128 << (bits - 1));
        let wrapped = (found - i128::from(low_bits)) % modulus == 0;
        let saturated =
            [-half, half - 1, modulus - 1].iter().any(|edge| found.abs_diff(*edge) <= 1);
        // Processors take a shift modulo the width, so 1 << 33 gives 2.
        let power = 1i128 << (size.log2().round() as u32 % bits);
        let shifted = (0..=2).any(|less| {
            low_bits.wrapping_add(less) as u32 == 0 && found == power - i128::from(less)
        });
        exact.is_none_or(|exact| exact >= half) && (wrapped || saturated || shifted)
    };
    if exact.is_some_and(|exact| exact > 2 && exact.abs_diff(found) == 1) {
        return Some("is off by one".to_string());
    }
    let bits =
        [64, 32].into_iter().find(|bits| found.unsigned_abs() >> bits == 0 && overflows(bits))?;
    Some(format!("looks like a {bits}-bit overflow"))
}

/// Recognises an output that starts with words and then has our first line.
pub fn with_prompt(finding: Finding, subject: &Subject, input: &[u8], opening: &[u8]) -> Finding {
    if finding.line > 1 {
        return finding;
    }
    let mut ours = vec![0; CONTEXT / 2];
    // It fails when the buffer is full.
    let _ = subject.answer(input, &mut &mut ours[..]);
    let ours = String::from_utf8_lossy(&ours);
    let first = ours.split(['\n', '\0']).next().unwrap_or_default().trim_end();
    let theirs = String::from_utf8_lossy(opening);
    let Some(index) = theirs.lines().take(4).position(|line| line.trim_end().ends_with(first))
    else {
        return finding;
    };
    let lines: Vec<_> = theirs.lines().take(index + 1).collect();
    let text = lines.join("\n");
    let extra = text.trim_end().strip_suffix(first).unwrap_or_default();
    let is_prompt = match index {
        0 => extra.contains(char::is_alphabetic) && !extra.ends_with(|c: char| c.is_ascii_digit()),
        // A first line that is shaped like ours is a wrong answer, not a prompt.
        _ => lines[0].contains(char::is_alphabetic) && shape(lines[0]) != shape(first),
    };
    if first.is_empty() || !(is_prompt || extra.trim().ends_with(['>', '?'])) {
        return finding;
    }
    let rule = "there is text before the answer: a prompt?".to_string();
    let details = format!("  1 | {}\n", escaped(shortened(lines[0], 70)));
    Finding { kind: Kind::WrongFormat, line: 1, rule, details }
        .saying(format!("The output must start with `{}`.", shortened(first, 40)))
        .saying("A judge reads all of standard output, so print no prompt there.")
}

/// A line without its words and numbers.
fn shape(line: &str) -> String {
    line.trim_end().replace(|c: char| c.is_ascii_alphanumeric(), "")
}

#[cfg(test)]
mod tests {
    use super::cause;

    #[test]
    fn causes_are_told_apart() {
        let power = |exponent: u32| ((1u128 << exponent) - 1).to_string();
        for (expected, found, hint) in [
            (power(20), "1.04858e+06", "floating-point"),
            (power(54), "18014398509481984", "floating-point"),
            (power(32), "-1", "32-bit"),
            (power(32), "0", "32-bit"),
            (power(32), "2147483647", "32-bit"),
            (power(33), "4294967295", "32-bit"),
            (power(35), "7", "32-bit"),
            (power(70), "4294967295", "32-bit"),
            ("3486784401".into(), "-808182895", "32-bit"),
            (power(64), "-1", "64-bit"),
            (power(65), "18446744073709551615", "64-bit"),
            (power(65), "1", "64-bit"),
            (power(3), "8", "off by one"),
        ] {
            assert!(
                cause(&expected, found).is_some_and(|c| c.contains(hint)),
                "{expected} {found}"
            );
        }
        for (expected, found) in [("7", "0"), ("-1", "3"), ("5000000000", "12345"), ("7", "")] {
            assert_eq!(cause(expected, found), None);
        }
    }
}
