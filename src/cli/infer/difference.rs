//! Finds an input on which two formats differ.

use super::guesses::UNSEEN;
use super::locate::{at_step, values};
use crate::rules::format::{Case, Format, Naming};
use crate::text::shortened;
use hanoi::cases::Cases;
use hanoi::internal::template::{parse, rendered};
use hanoi::listing::MAX_DISKS;

/// A line on which two formats differ.
pub struct Difference {
    /// As each of them prints it.
    pub lines: [String; 2],
    /// What an input needs to tell them apart, such as "4 disks".
    pub needs: String,
}

/// The two formats must read their input in the same way.
pub fn difference(formats: [&Format; 2], shown: &Case) -> Option<Difference> {
    let first = formats[0];
    let other_names = ["p", "q", "r"].map(String::from);
    let place = if first.shape.cases == Cases::One { "" } else { " in its first case" };
    let mut probes = vec![(1, &shown.names, place)];
    if first.shape.cases != Cases::One {
        probes.push((2, &shown.names, " in its second case"));
    }
    if first.shape.naming() != Naming::Fixed {
        probes.push((1, &other_names, " and other pegs"));
    }
    for (number, names, more) in probes {
        for disks in (2..=MAX_DISKS).chain([1]) {
            let [ours, theirs] = formats.map(|format| {
                let names =
                    if format.shape.naming() == Naming::Fixed { &format.pegs } else { names };
                excerpts(format, &Case { disks, names: names.clone() }, number)
            });
            if let Some((ours, theirs)) = ours.iter().zip(&theirs).find(|(a, b)| a != b) {
                let (ours, theirs) =
                    ours.lines().zip(theirs.lines()).find(|(a, b)| a != b).unwrap_or_default();
                let lines = [ours, theirs].map(|line| shortened(&line.replace(UNSEEN, "?"), 60));
                let needs = format!("{}{more}", crate::text::counted(disks, "disk"));
                return Some(Difference { lines, needs });
            }
        }
    }
    None
}

/// The opening and closing moves with their frames, then moves with each width of step and disk.
fn excerpts(format: &Format, case: &Case, number: u64) -> Vec<String> {
    let tower = values(case, number);
    let [before, line, separator, after] =
        [&format.before, &format.line, &format.separator, &format.after].map(|text| parse(text));
    let text = |steps: &[u64]| {
        let shown = steps.iter().filter(|&&step| step <= tower.total);
        let lines: Vec<_> = shown.map(|&step| rendered(&line, &at_step(&tower, step))).collect();
        rendered(&before, &tower)
            + &lines.join(&rendered(&separator, &tower))
            + &rendered(&after, &tower)
            + &format.between
    };
    vec![text(&[1, 2, 3, 4, 5, 6, 7]), text(&[1, tower.total / 2 + 1, tower.total])]
}
