//! Finds a problem by a line of its output.

use super::Problem;

/// A run of ASCII letters and digits, or any other character.
fn parts(line: &str) -> Vec<&str> {
    let mut parts = Vec::new();
    let mut rest = line.trim();
    while let Some(first) = rest.chars().next() {
        let word = rest.find(|c: char| !c.is_ascii_alphanumeric()).unwrap_or(rest.len());
        let part;
        (part, rest) = rest.split_at(word.max(first.len_utf8()));
        parts.push(part);
    }
    parts
}

fn is_number(part: &str) -> bool {
    part.bytes().all(|byte| byte.is_ascii_digit())
}

/// One letter, or one digit.
fn may_be_peg(part: &str) -> bool {
    matches!(part.as_bytes(), [byte] if byte.is_ascii_alphanumeric())
}

/// Any number becomes `0`, and any single letter `A` or `a`, because disks and pegs differ from line
/// to line.
fn exact_shape(line: &str) -> Vec<String> {
    let shape = |part: &str| match part.as_bytes() {
        [b'A'..=b'Z'] => "A".to_string(),
        [b'a'..=b'z'] => "a".to_string(),
        _ if is_number(part) => "0".to_string(),
        _ => part.to_string(),
    };
    parts(line).into_iter().map(shape).collect()
}

/// The same without spacing and letter case, and with letters and digits as the same pegs.
fn loose_shape(line: &str) -> Vec<String> {
    let shape = |part: &str| {
        if may_be_peg(part) || is_number(part) {
            "0".to_string()
        } else {
            part.to_lowercase()
        }
    };
    parts(line).into_iter().filter(|part| !part.trim().is_empty()).map(shape).collect()
}

/// The problems that print such a line, the exact matches first. `None` if the text does not seem
/// to be a line of output.
pub fn printing<'a>(problems: &'a [Problem], text: &str) -> Option<Vec<&'a Problem>> {
    // A single word or number is more likely a name.
    let exact = Some(exact_shape(text)).filter(|parts| parts.len() > 1)?;
    let with_line = |fits: &dyn Fn(&str) -> bool| {
        Vec::from_iter(problems.iter().filter(|problem| output(problem).lines().any(fits)))
    };
    let is_exact = |line: &str| exact_shape(line) == exact;
    // Without two pegs it is no move, and may well be an id such as `392 B`.
    if parts(text).into_iter().filter(|part| may_be_peg(part)).count() < 2 {
        return Some(with_line(&is_exact)).filter(|found| !found.is_empty());
    }
    let loose = loose_shape(text);
    let mut found = with_line(&|line| loose_shape(line) == loose);
    found.sort_by_cached_key(|problem| !output(problem).lines().any(is_exact));
    if found.is_empty() {
        found = with_line(&|line| loose_shape(line).windows(loose.len()).any(|part| part == loose));
    }
    Some(found)
}

fn output(problem: &Problem) -> String {
    match &problem.samples[..] {
        [] => problem.answer_start("2", 1000),
        samples => samples.iter().map(|sample| &sample.output[..]).collect(),
    }
}
