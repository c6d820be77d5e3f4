//! What a user's file has besides the text that goes to the site.

use crate::catalog::judges::Judge;

/// The region that a plug-in marks, or else the whole text. Each line keeps its number.
pub fn submitted_part(text: Vec<u8>, judge: &Judge) -> Vec<u8> {
    let Some(marks) = judge.caller.region_marks else { return text };
    let lines: Vec<_> = text.split_inclusive(|&byte| byte == b'\n').collect();
    let line_with =
        |mark: &str| lines.iter().position(|line| String::from_utf8_lossy(line).contains(mark));
    match marks.map(line_with) {
        [Some(begin), Some(end)] if begin < end => {
            [vec![b'\n'; begin + 1], lines[begin + 1..end].concat()].concat()
        }
        _ => text,
    }
}
