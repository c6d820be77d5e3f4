//! Gives back the blanks at line ends that are part of the format: those that every move has.

use super::locate::Found;
use crate::rules::format::Format;
use crate::text::shared_length;

pub fn restore_blanks(format: &mut Format, found: &[Found]) {
    let breaks = |text: &str| text.matches('\n').count();
    let in_line = breaks(&format.line);
    let period = breaks(&format.line) + breaks(&format.separator);
    // For each line break of a move, or for the one line of all moves.
    let mut common: Vec<Option<&str>> = vec![None; in_line.max(1)];
    let mut ends = found[0].sample.line_ends();
    let mut done = 0;
    for Found { sample, span, values, .. } in found {
        if values.case == 1 {
            (ends, done) = (sample.line_ends(), 0);
        }
        ends.by_ref().take(breaks(&sample.output[done..span.start])).for_each(drop);
        let passed = breaks(&sample.output[span.clone()]);
        let lines = passed + breaks(format.line.rsplit('}').next().unwrap_or_default()).max(1);
        for (index, end) in ends.clone().take(lines).enumerate() {
            if let Some(common) = common.get_mut(index % period.max(1)) {
                *common = Some(&end[..shared_length(common.unwrap_or(end), end)]);
            }
        }
        done = span.start;
    }
    let mut common = common.into_iter().map(Option::unwrap_or_default);
    if in_line > 0 {
        let lines = format.line.split_inclusive('\n');
        format.line = lines
            .map(|line| line.replace('\n', &format!("{}\n", common.next().unwrap_or_default())))
            .collect();
    } else if period == 0
        && format.after.starts_with('\n')
        && common.any(|end| end.starts_with(&format.separator))
    {
        format.line += &std::mem::take(&mut format.separator);
    }
}
