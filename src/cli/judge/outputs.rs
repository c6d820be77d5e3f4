//! What a wrong output shows when it is held against ours, or against the program's other outputs.

use super::trial::{Runner, Trial};
use super::verdict::Verdict;
use crate::catalog::facts::Checker;
use crate::catalog::Problem;
use crate::error::{Error, Result};
use crate::text::{excerpt, padded, width, SCREEN_WIDTH};

/// Three disks take this many lines, with their count.
const MOST_LINES: usize = 8;
/// Of an output, only this many bytes are looked at.
pub const START: usize = 4096;

/// Fails if our answer has text that is not English, and the program's is in another encoding. We
/// cannot read that, but the judge may.
pub fn require_utf8(runner: &Runner, input: &str, trial: &Trial) -> Result<()> {
    let is_broken = |text: &str| text.contains(char::REPLACEMENT_CHARACTER);
    let source = &runner.program.source;
    // From a source in UTF-8, such bytes are the program's mistake. An executable has no source.
    let may_be_encoding = source.is_empty() || is_broken(source);
    if trial.verdict != Verdict::WrongAnswer || !may_be_encoding || !is_broken(&trial.start) {
        return Ok(());
    }
    match runner.problem.answer_start(input, START).chars().find(|c| !c.is_ascii()) {
        Some(wanted) if !trial.start.contains(wanted) => Err(Error::new(
            "we cannot judge this program, because its output is not UTF-8; save the source as \
             UTF-8 (in Notepad: File, Save As, Encoding), and try again",
        )),
        _ => Ok(()),
    }
}

/// A right output beside the program's, if the right one is short.
pub fn side_by_side(runner: &Runner, input: &str, trial: &Trial) -> String {
    let ours = runner.problem.answer_start(input, START);
    let Problem { facts, format, .. } = runner.problem;
    let lists_moves = matches!(facts.checker, Checker::Replay(_) | Checker::ReplayAny(_))
        || format.as_ref().is_some_and(|format| !format.is_count());
    // Where one line is compared as text, the report already has both.
    let fewest_lines = if lists_moves { 1 } else { 2 };
    if !(fewest_lines..=MOST_LINES).contains(&ours.lines().count())
        || ours.lines().any(|line| line.len() > 70)
    {
        return String::new();
    }
    let column = |title: &str, text: &str| {
        format!("{title}\n{}", excerpt(text.as_bytes(), MOST_LINES + 1, 74))
    };
    let [left, right] = [column("A right output:", &ours), column("Your output:", &trial.start)];
    let [left_width, right_width] =
        [&left, &right].map(|text| text.lines().map(width).max().unwrap_or(0));
    if left_width + right_width + 3 >= SCREEN_WIDTH {
        return format!("\n{left}{right}");
    }
    let mut text = "\n".to_string();
    for row in 0..left.lines().count().max(right.lines().count()) {
        let [left, right] =
            [&left, &right].map(|column| column.lines().nth(row).unwrap_or_default());
        text += (padded(left, left_width + 3) + right).trim_end();
        text += "\n";
    }
    text
}

/// A sentence if the program prints the same for a few more inputs, from small to large.
pub fn sameness(
    runner: &Runner,
    input: &str,
    trial: &Trial,
    tests: &[String],
) -> Result<&'static str> {
    // Longer outputs may differ further on.
    if trial.printed > START as u64 {
        return Ok("");
    }
    let mut failures = 0;
    for other in tests.iter().step_by(tests.len().div_ceil(5)).filter(|other| *other != input) {
        let again = runner.trial(other)?;
        if again.start != trial.start {
            return Ok("");
        }
        failures += u32::from(again.verdict != Verdict::Accepted);
    }
    // Where the answer is yes or no, a nearly right program can print the same too.
    if failures < 2 {
        return Ok("");
    }
    Ok(if trial.has_ignored_input {
        "\nThe output is the same for different inputs. The program never reads its input.\n"
    } else {
        "\nThe output is the same for different inputs. Does the program use its input?\n"
    })
}
