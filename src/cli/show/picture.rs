//! Draws the pegs in text.

use crate::rules::board::Board;
use crate::text::{escaped, padded, width, SCREEN_WIDTH};

const MARGIN: &str = "  ";
/// Lists show this many disks from the top of a pile, and this many lines in all.
const MOST_DISKS: usize = 100;
const MOST_LINES: usize = 24;

/// Lines of at most 80 columns: a drawing if that fits, and lists of disks if not.
pub fn picture(board: &Board, names: &[impl AsRef<str>]) -> String {
    painted(board, names, SCREEN_WIDTH, &|_, text| text.to_string())
}

/// The same within `columns`, and with each disk's text passed through `paint`.
pub fn painted(
    board: &Board,
    names: &[impl AsRef<str>],
    columns: usize,
    paint: &dyn Fn(u32, &str) -> String,
) -> String {
    let names: Vec<_> = names.iter().map(|name| escaped(name.as_ref())).collect();
    let widest_name = names.iter().map(|name| width(name)).max().unwrap_or(0);
    let column = (2 * board.disks() + 1).max(widest_name) + 2;
    let fits = MARGIN.len() + column * names.len() <= columns;
    let lines = if fits {
        drawing(board, &names, column, paint)
    } else {
        lists(board, &names, columns, paint)
    };
    lines.iter().flat_map(|line| [MARGIN, line.trim_end(), "\n"]).collect()
}

fn centred(text: &str, columns: usize, fill: &str) -> String {
    let room = columns.saturating_sub(width(text));
    format!("{}{text}{}", fill.repeat(room / 2), fill.repeat(room - room / 2))
}

fn drawing(
    board: &Board,
    names: &[String],
    column: usize,
    paint: &dyn Fn(u32, &str) -> String,
) -> Vec<String> {
    let cell = |pile: &Vec<u32>, level: usize| match pile.get(level) {
        Some(&disk) => {
            let text = centred(&disk.to_string(), 2 * board.size(disk) as usize + 1, "=");
            centred(&text, column, " ").replace(&text, &paint(disk, &text))
        }
        None => centred("|", column, " "),
    };
    let row = |level| board.piles.iter().map(|pile| cell(pile, level)).collect();
    let base = names.iter().map(|name| centred(name, column, "-")).collect();
    (0..board.disks().max(1)).rev().map(row).chain([base]).collect()
}

/// From the bottom up. Many pegs share lines, to stay on one screen.
fn lists(
    board: &Board,
    names: &[String],
    columns: usize,
    paint: &dyn Fn(u32, &str) -> String,
) -> Vec<String> {
    let shares_lines = names.len() > 8;
    let label_width = names.iter().map(|name| width(name) + 1).max().unwrap_or(0);
    let mut lines = Vec::<String>::new();
    let mut used = columns;
    let mut append = |word: &str, shown: &str, indent: usize, starts_line: bool| {
        if starts_line || MARGIN.len() + used + width(word) > columns {
            lines.push(" ".repeat(indent));
            used = indent;
        }
        used += width(word);
        lines.last_mut().into_iter().for_each(|line| *line += shown);
    };
    for (name, pile) in
        names.iter().zip(&board.piles).filter(|(_, pile)| !shares_lines || !pile.is_empty())
    {
        let label = if shares_lines {
            format!("  {name}:")
        } else {
            padded(&format!("{name}:"), label_width)
        };
        append(&label, &label, 0, !shares_lines);
        let hidden = pile.len().saturating_sub(MOST_DISKS);
        if hidden > 0 {
            append(" ...", " ...", label_width, false);
        }
        for &disk in &pile[hidden..] {
            let word = format!(" {disk}");
            append(&word, &paint(disk, &word), label_width, false);
        }
    }
    if lines.len() > MOST_LINES {
        lines.splice(MOST_LINES - 1.., ["...".to_string()]);
    }
    lines
}
