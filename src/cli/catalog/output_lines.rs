//! Finds a problem by a line of its output.

use super::Problem;

/// The runs of ASCII letters and digits, and the runs between them. Any number becomes `0`, and any
/// single letter `A` or `a`, because disks and pegs differ from line to line.
fn shape(line: &str) -> Vec<&str> {
    let mut parts = Vec::new();
    let mut rest = line.trim();
    while let Some(first) = rest.chars().next() {
        let kind = |c: char| (c.is_ascii_digit(), c.is_ascii_alphabetic());
        let part;
        (part, rest) = rest.split_at(rest.find(|c| kind(c) != kind(first)).unwrap_or(rest.len()));
        parts.push(match first {
            '0'..='9' => "0",
            'A'..='Z' if part.len() == 1 => "A",
            'a'..='z' if part.len() == 1 => "a",
            _ => part,
        });
    }
    parts
}

/// Whether the text names two pegs, so that a search for its words would mislead.
pub fn looks_like_a_move(text: &str) -> bool {
    let parts = shape(text);
    parts.iter().filter(|part| part.eq_ignore_ascii_case("a")).count() >= 2
}

/// Whether the problem prints such a line. A single word or number does not count as one.
pub fn prints(problem: &Problem, line: &str) -> bool {
    let wanted = shape(line);
    let has_it = |output: &str| output.lines().any(|line| shape(line) == wanted);
    match &problem.samples[..] {
        _ if wanted.len() < 2 => false,
        [] => has_it(&problem.answer_start("2", 1000)),
        samples => samples.iter().any(|sample| has_it(&sample.output)),
    }
}
