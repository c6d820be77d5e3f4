//! Names the likely cause of a wrong output, but only where the evidence is strong.

use super::finding::{Finding, Kind};
use super::place::CONTEXT;
use crate::catalog::Problem;
use crate::text::{escaped, shortened, trim_start};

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
    let size: f64 = expected.parse().ok()?;
    let same = expected.bytes().zip(found.bytes()).take_while(|(a, b)| a == b).count();
    // From 2^53 on, a double skips integers. A 64-bit overflow keeps no leading digits.
    if size >= 2f64.powi(53) && expected.len() == found.len() && same + 1 >= EXACT_DIGITS {
        let is_double = found.parse().is_ok_and(|double: f64| format!("{double:.0}") == found);
        if is_double || same <= EXACT_DIGITS + 3 {
            return Some(format!("is right in its first {same} digits, so it {floating}"));
        }
    }
    let found: i128 = found.parse().ok()?;
    let low_bits = expected
        .bytes()
        .fold(0u64, |sum, digit| sum.wrapping_mul(10).wrapping_add((digit - b'0').into()));
    let exact = expected.parse::<i128>().ok();
    let overflows = |&bits: &u32| {
        let modulus = 1i128 << bits;
        let half = 1i128 << (bits - 1);
        let wrapped = (found - i128::from(low_bits)) % modulus == 0;
        let saturated =
            [-half, half - 1, modulus - 1].iter().any(|edge| found.abs_diff(*edge) <= 1);
        // Processors take a shift modulo the width, so 1 << 33 gives 2.
        let power = 1i128 << (size.log2().round() as u32 % bits);
        let shifted = (0..=2).any(|less| {
            low_bits.wrapping_add(less) as u32 == 0 && found == power - i128::from(less)
        });
        exact.map_or(true, |exact| exact >= half) && (wrapped || saturated || shifted)
    };
    let bits =
        [64, 32].into_iter().find(|bits| found.unsigned_abs() >> bits == 0 && overflows(bits))?;
    Some(format!("looks like a {bits}-bit overflow"))
}

pub fn only_first_case(count: usize) -> String {
    format!(
        "Only the first of {count} cases is answered. Keep reading cases to the end of the input."
    )
}

/// Whether the text has a decimal number that no 64-bit type holds.
pub fn has_wide_number(text: &str) -> bool {
    let is_binary = |word: &&str| word.bytes().all(|digit| b"01".contains(&digit));
    let numbers = text.split_ascii_whitespace().filter(|word| !is_binary(word));
    numbers.flat_map(str::parse::<u128>).any(|number| number > u64::MAX.into())
}

/// Looks at the first bytes of a rejected output, for a prompt and for another encoding.
pub fn about_opening(finding: Finding, problem: &Problem, input: &str, opening: &[u8]) -> Finding {
    let finding = match finding.line {
        1 => text_before_answer(problem, input, opening).unwrap_or(finding),
        _ => finding,
    };
    // The opening may end in the middle of a character.
    let is_broken = |text: &[u8], may_be_cut: bool| {
        std::str::from_utf8(text).is_err_and(|error| error.error_len().is_some() || !may_be_cut)
    };
    let about_encoding = if opening.starts_with("\u{feff}".as_bytes()) {
        "The output starts with a byte-order mark (BOM). Write UTF-8 without it.\n"
    } else if is_broken(opening, opening.len() == CONTEXT) {
        "The output is not UTF-8. If it has text that is not English, save the source as UTF-8.\n"
    } else {
        ""
    };
    Finding { about_encoding, ..finding }
}

/// Recognises an output that starts with words, and then goes on as our answer starts.
fn text_before_answer(problem: &Problem, input: &str, opening: &[u8]) -> Option<Finding> {
    const ASKING: [&str; 7] = ["enter", "input", "please", "how many", "?", "请", "输入"];
    let ours = problem.answer_start(input, CONTEXT / 4);
    let ours: Vec<_> = ours.lines().map(str::trim_end).take(2).collect();
    let first = *ours.first().filter(|first| !first.is_empty())?;
    let starts_answer = |at: &usize| {
        let theirs = String::from_utf8_lossy(&opening[*at..]);
        // `legal` does not start in the middle of `illegal`.
        let is_in_word =
            opening[at - 1].is_ascii_alphabetic() && opening[*at].is_ascii_alphabetic();
        !opening[at - 1].is_ascii_digit()
            && !is_in_word
            && theirs.lines().map(str::trim_end).take(ours.len()).eq(ours.iter().copied())
    };
    let extra = &opening[..(1..opening.len().min(CONTEXT / 2)).find(starts_answer)?];
    let text = String::from_utf8_lossy(extra).to_lowercase();
    let has_words = text.contains(|c: char| c.is_alphabetic() || "?>\u{fffd}".contains(c));
    // A first line that is shaped like ours is a wrong answer, not a prompt.
    let is_like_ours = text.ends_with('\n')
        && text.lines().any(|line| shape(line) == shape(first) && !shape(line).is_empty());
    // The last bytes are 输入 in GBK.
    let asks = ASKING.iter().any(|word| text.contains(word))
        || extra.windows(4).any(|bytes| bytes == b"\xCA\xE4\xC8\xEB");
    // On the answer's own line, other words may be a wrong answer: `not legal` for `legal`.
    let may_be_answer = !text.ends_with('\n') && first.starts_with(char::is_alphabetic);
    let is_label = text.trim_end().ends_with([':', '：', '>']);
    let has_no_evidence = !has_words || is_like_ours || may_be_answer && !asks && !is_label;
    if has_no_evidence || text.lines().count() > 4 {
        return None;
    }
    let rule = format!("there is text before the answer{}", if asks { ": a prompt?" } else { "" });
    let line = trim_start(opening).split(|&byte| byte == b'\n').next()?;
    let details = format!("  1 | {}\n", shortened(&escaped(line), 70));
    let finding = Finding::on_line(Kind::WrongFormat, 1, rule).with(&details);
    Some(
        finding
            .saying(format!("The output must start with `{}`.", shortened(first, 40)))
            .saying("A judge reads all of standard output, so print the answer and nothing else."),
    )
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
            ("16677181699666568".into(), "16677181699666567", "floating-point"),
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
        ] {
            assert!(
                cause(&expected, found).is_some_and(|c| c.contains(hint)),
                "{expected} {found}"
            );
        }
        for (expected, found) in
            [("7", "0"), ("-1", "3"), ("5000000000", "12345"), ("7", ""), ("3", "2"), ("7", "8")]
        {
            assert_eq!(cause(expected, found), None);
        }
    }
}
