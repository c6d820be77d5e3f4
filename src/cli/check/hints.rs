//! Facts about a wrong output that point to its cause.

use super::finding::{Finding, Kind, HAS_BOM, NOT_UTF8};
use super::place::CONTEXT;
use crate::catalog::Problem;
use crate::text::{escaped, numbers_in, shared_length, shortened, trim_start};

/// A double holds every integer of this many digits.
const EXACT_DIGITS: usize = 15;

/// The largest number of each type, from the widest type down.
const INTEGER_TYPES: [(u128, &str); 5] = [
    (u128::MAX, "a 128-bit integer"),
    (u64::MAX as u128, "a 64-bit integer"),
    (i64::MAX as u128, "a signed 64-bit integer"),
    (u32::MAX as u128, "a 32-bit integer"),
    (i32::MAX as u128, "a signed 32-bit integer"),
];

pub fn about_number(finding: Finding, expected: &str, found: &str) -> Finding {
    match fact_about_number(expected, found) {
        Some(fact) => finding.saying(fact),
        None => finding,
    }
}

/// We cannot see the program's types. So this only says which type cannot hold the right answer.
fn fact_about_number(expected: &str, found: &str) -> Option<String> {
    if expected.is_empty() || found.is_empty() || expected.starts_with('-') {
        return None;
    }
    if found.contains(['.', 'e', 'E']) {
        let expected = shortened(expected, 40);
        return Some(format!("That is a floating-point number. The right answer is {expected}."));
    }
    let exceeds = |number: &str, most: u128| {
        number.trim_start_matches('-').parse().map_or(true, |number: u128| number > most)
    };
    let starts_right =
        expected.len() == found.len() && shared_length(expected, found) + 1 >= EXACT_DIGITS;
    // No floating-point type gets more than 20 digits right.
    if starts_right && shared_length(expected, found) <= 20 && exceeds(expected, 1 << 53) {
        return Some("The right answer has more digits than a `double` holds exactly.".into());
    }
    let (most, name) = INTEGER_TYPES.into_iter().find(|(most, _)| exceeds(expected, *most))?;
    // The lowest number of a signed type is one further from 0 than its highest.
    let fits = !exceeds(found, most.saturating_add(found.starts_with('-').into()));
    fits.then(|| format!("The right answer is too large for {name}."))
}

/// Whether two lines differ in a number or a peg. Where neither has any, their words count.
pub fn have_other_values(one: &[u8], other: &[u8]) -> bool {
    let [one, other] = [one, other].map(|line| String::from_utf8_lossy(line).to_lowercase());
    fn values(line: &str) -> (Vec<&str>, Vec<&str>) {
        let pegs = line.split(|c: char| !c.is_ascii_alphabetic()).filter(|word| word.len() == 1);
        (numbers_in(line).collect(), pegs.collect())
    }
    let letters = |line: &str| line.replace(|c: char| !c.is_alphabetic(), "");
    values(&one) != values(&other)
        || values(&one) == Default::default() && letters(&one) != letters(&other)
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
        HAS_BOM
    } else if is_broken(opening, opening.len() == CONTEXT) {
        NOT_UTF8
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
    use super::*;

    #[test]
    fn the_fact_names_the_widest_type_that_is_too_small() {
        let power = |exponent: u32| ((1u128 << exponent) - 1).to_string();
        for (expected, found, fact) in [
            (power(20), "1.04858e+06", "is a floating-point number"),
            (power(54), "18014398509481984", "than a `double`"),
            ("16677181699666568".into(), "16677181699666567", "than a `double`"),
            (power(32), "-1", "for a signed 32-bit"),
            (power(32), "-2147483648", "for a signed 32-bit"),
            (power(33), "4294967295", "for a 32-bit"),
            (power(35), "7", "for a 32-bit"),
            (power(64), "-1", "for a signed 64-bit"),
            (power(65), "18446744073709551615", "for a 64-bit"),
            (power(70), "4294967295", "for a 64-bit"),
            ("9".repeat(39), "1", "for a 128-bit"),
        ] {
            let said = fact_about_number(&expected, found).unwrap_or_default();
            assert!(said.contains(fact), "{expected} {found}: {said}");
        }
    }

    #[test]
    fn a_slip_in_the_format_has_the_same_values() {
        let differ = |one: &str, other: &str| have_other_values(one.as_bytes(), other.as_bytes());
        assert!(!differ("Case 1: 7", "Test #1 7") && !differ("true", "True."));
        assert!(!differ("#1: A->C", "1 a c") && !differ("需要移动 7 次", "7"));
        assert!(differ("Case 1: 7", "Case 1: 8") && differ("#1: A->C", "#1: A->B"));
        assert!(differ("legal", "illegal") && differ("No", "0"));
    }

    #[test]
    fn nothing_is_said_if_the_answer_is_small_or_the_output_is_as_large() {
        for (expected, found) in
            [("7", "0"), ("-1", "3"), ("7", ""), ("2147483647", "0"), ("5000000000", "5000000001")]
        {
            assert_eq!(fact_about_number(expected, found), None);
        }
    }
}
