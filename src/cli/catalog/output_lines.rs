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

/// The problems that print such a line. `None` if the text does not seem to be a line of output.
pub fn printing<'a>(problems: &'a [Problem], text: &str) -> Option<Vec<&'a Problem>> {
    // A single word or number is more likely a name.
    let wanted = Some(shape(text)).filter(|parts| parts.len() > 1)?;
    let with_line = |fits: &dyn Fn(&[&str]) -> bool| {
        let has_it = |problem: &&Problem| output(problem).lines().any(|line| fits(&shape(line)));
        Vec::from_iter(problems.iter().filter(has_it))
    };
    let found = with_line(&|line| line == wanted);
    if !found.is_empty() {
        return Some(found);
    }
    // With two pegs in it, it may still be a part of a line.
    let pegs = wanted.iter().filter(|part| part.eq_ignore_ascii_case("a")).count();
    (pegs >= 2).then(|| with_line(&|line| line.windows(wanted.len()).any(|part| part == wanted)))
}

fn output(problem: &Problem) -> String {
    match &problem.samples[..] {
        [] => problem.answer_start("2", 1000),
        samples => samples.iter().map(|sample| &sample.output[..]).collect(),
    }
}
