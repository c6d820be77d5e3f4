//! Names the likely cause of a wrong output, but only where the evidence is strong.

use super::finding::{Finding, Kind};
use super::stream::CONTEXT;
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
        let (modulus, half) = (1i128 << bits, 1i128 << (bits - 1));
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
    // A small number may be a peg, and then its neighbour is no near miss.
    if exact.is_some_and(|exact| exact > 6 && exact.abs_diff(found) == 1) {
        return Some("is off by one".to_string());
    }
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
    if is_gbk(opening) {
        finding
            .saying("The output is not UTF-8. It looks like GBK, so save the source file as UTF-8.")
    } else {
        finding
    }
}

/// Whether the text is not UTF-8, and every other byte in it is half of a common GBK character.
pub fn is_gbk(text: &[u8]) -> bool {
    let is_utf8 =
        std::str::from_utf8(text).map_or_else(|error| error.error_len().is_none(), |_| true);
    let is_pair =
        |pair: &[u8]| pair.len() == 2 && pair.iter().all(|byte| (0xA1..=0xFE).contains(byte));
    !is_utf8
        && text
            .split(u8::is_ascii)
            .flat_map(|run| run.chunks(2))
            .filter(|pair| !is_pair(pair))
            .count()
            <= usize::from(text.len() == CONTEXT)
}

/// Recognises an output that starts with words, and then goes on as our answer starts.
fn text_before_answer(problem: &Problem, input: &str, opening: &[u8]) -> Option<Finding> {
    const ASKING: [&str; 7] = ["enter", "input", "please", "how many", "?", "请", "输入"];
    let mut ours = vec![0; CONTEXT / 4];
    // It fails when the buffer is full.
    let _ = problem.answer(input, &mut &mut ours[..]);
    let ours = String::from_utf8_lossy(&ours);
    let ours: Vec<_> = ours.trim_end_matches('\0').lines().map(str::trim_end).take(2).collect();
    let first = *ours.first().filter(|first| !first.is_empty())?;
    let starts_answer = |at: &usize| {
        let theirs = String::from_utf8_lossy(&opening[*at..]);
        !opening[at - 1].is_ascii_digit()
            && theirs.lines().map(str::trim_end).take(ours.len()).eq(ours.iter().copied())
    };
    let extra = &opening[..(1..opening.len().min(CONTEXT / 2)).find(starts_answer)?];
    let text = String::from_utf8_lossy(extra).to_lowercase();
    let has_words = text.contains(|c: char| c.is_alphabetic() || "?>\u{fffd}".contains(c));
    // A first line that is shaped like ours is a wrong answer, not a prompt.
    let is_like_ours = text.ends_with('\n')
        && text.lines().any(|line| shape(line) == shape(first) && !shape(line).is_empty());
    if !has_words || is_like_ours || text.lines().count() > 4 {
        return None;
    }
    // The last bytes are 输入 in GBK.
    let asks = ASKING.iter().any(|word| text.contains(word))
        || extra.windows(4).any(|bytes| bytes == b"\xCA\xE4\xC8\xEB");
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
            (power(3), "8", "off by one"),
        ] {
            assert!(
                cause(&expected, found).is_some_and(|c| c.contains(hint)),
                "{expected} {found}"
            );
        }
        for (expected, found) in
            [("7", "0"), ("-1", "3"), ("5000000000", "12345"), ("7", ""), ("3", "2")]
        {
            assert_eq!(cause(expected, found), None);
        }
    }
}
