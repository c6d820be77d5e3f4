//! Explains a wrong answer that is one string in JSON, line by line.

use super::finding::{quoted, Finding, Kind};
use super::hints::have_other_values;
use crate::text::shared_length;

/// `None` unless both are such strings, and differ. `expected` may be cut short after the place.
pub fn difference(expected: &str, found: &str) -> Option<Finding> {
    let expected = expected.trim_end().strip_prefix('"')?.trim_end_matches('"');
    let found = found.trim_end().strip_prefix('"')?.strip_suffix('"')?;
    let (mut ours, mut theirs) = (expected.split("\\n"), found.split("\\n"));
    let (line, ours, theirs) = (1..)
        .map(|line| (line, ours.next(), theirs.next()))
        .find(|(_, ours, theirs)| ours != theirs || ours.is_none())?;
    let finding = |rule: &str| Finding::on_line(Kind::WrongAnswer, line, rule);
    Some(match (ours, theirs) {
        (None, None) => return None,
        _ if found.strip_suffix("\\n") == Some(expected) => {
            let finding =
                Finding::on_line(Kind::WrongAnswer, line - 1, "the string ends with a newline");
            Finding { has_wrong_values: false, ..finding }
                .saying("All its lines are right, but no newline may follow the last one.")
        }
        (Some(ours), None) => finding("the string ends before this line")
            .with(&quoted("expected", b"", ours.as_bytes()).0),
        (None, Some(theirs)) => finding("the string must end before this line")
            .with(&quoted("found", b"", theirs.as_bytes()).0),
        (Some(ours), Some(theirs)) => {
            let same = shared_length(ours, theirs);
            let shown = |label, text: &str| {
                quoted(label, &text.as_bytes()[..same], &text.as_bytes()[same..])
            };
            let (found, columns) = shown("   found", theirs);
            let mark = " ".repeat(columns) + "^\n";
            let has_wrong_values = have_other_values(ours.as_bytes(), theirs.as_bytes());
            Finding { has_wrong_values, ..finding("this line of the string differs") }
                .with(&(shown("expected", ours).0 + &found + &mark))
        }
    })
}
