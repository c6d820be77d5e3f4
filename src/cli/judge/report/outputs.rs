//! What a wrong output shows when it is held against ours, or against the program's other outputs.

use crate::catalog::facts::Checker;
use crate::catalog::Problem;
use crate::judge::trial::{Runner, Trial, START};
use crate::judge::verdict::Verdict;
use crate::text::{excerpt, padded, width, SCREEN_WIDTH};

/// Three disks take this many lines, with their count.
const MOST_LINES: usize = 8;

/// A right output beside the program's, if the right one is short.
pub fn side_by_side(runner: &Runner, input: &str, trial: &Trial) -> String {
    if trial.verdict != Verdict::WrongAnswer || trial.printed == 0 {
        return String::new();
    }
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
        return left + &right;
    }
    let mut text = String::new();
    for row in 0..left.lines().count().max(right.lines().count()) {
        let [left, right] =
            [&left, &right].map(|column| column.lines().nth(row).unwrap_or_default());
        text += (padded(left, left_width + 3) + right).trim_end();
        text += "\n";
    }
    text
}

/// For a program that prints the same for different inputs.
pub fn sameness(trial: &Trial) -> &'static str {
    if trial.has_ignored_input {
        "The output is the same for different inputs. The program never reads its input.\n"
    } else {
        "The output is the same for different inputs. Does the program use its input?\n"
    }
}
