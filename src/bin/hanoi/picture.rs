//! Draws the pegs in text.

use crate::board::Board;
use crate::text::{escaped, padded, width, SCREEN_WIDTH};

const MARGIN: &str = "  ";

/// Lines of at most 80 columns: a drawing if that fits, and lists of disks if not.
pub fn picture(board: &Board, names: &[impl AsRef<str>]) -> String {
    let names: Vec<_> = names.iter().map(|name| escaped(name.as_ref())).collect();
    let widest_name = names.iter().map(|name| width(name)).max().unwrap_or(0);
    let column = (2 * board.disks() + 1).max(widest_name) + 2;
    let fits = MARGIN.len() + column * names.len() <= SCREEN_WIDTH;
    let lines = if fits { drawing(board, &names, column) } else { lists(board, &names) };
    lines.iter().flat_map(|line| [MARGIN, line.trim_end(), "\n"]).collect()
}

fn centred(text: &str, columns: usize, fill: &str) -> String {
    let room = columns.saturating_sub(width(text));
    format!("{}{text}{}", fill.repeat(room / 2), fill.repeat(room - room / 2))
}

fn drawing(board: &Board, names: &[String], column: usize) -> Vec<String> {
    let cell = |pile: &Vec<u32>, level: usize| match pile.get(level) {
        Some(&disk) => {
            centred(&centred(&disk.to_string(), 2 * disk as usize + 1, "="), column, " ")
        }
        None => centred("|", column, " "),
    };
    let row = |level| board.piles.iter().map(|pile| cell(pile, level)).collect();
    let base = names.iter().map(|name| centred(name, column, "-")).collect();
    (0..board.disks().max(1)).rev().map(row).chain([base]).collect()
}

/// From the bottom up. Many pegs share lines, to stay on one screen.
fn lists(board: &Board, names: &[String]) -> Vec<String> {
    let shares_lines = names.len() > 8;
    let label_width = names.iter().map(|name| width(name) + 1).max().unwrap_or(0);
    let mut lines: Vec<String> = Vec::new();
    for (name, pile) in names.iter().zip(&board.piles) {
        if !shares_lines {
            lines.push(padded(&format!("{name}:"), label_width));
        } else if !pile.is_empty() {
            append(&mut lines, &format!("  {name}:"), 0);
        }
        pile.iter().for_each(|disk| append(&mut lines, &format!(" {disk}"), label_width));
    }
    lines
}

fn append(lines: &mut Vec<String>, word: &str, indent: usize) {
    match lines.last_mut() {
        Some(line) if MARGIN.len() + width(line) + width(word) <= SCREEN_WIDTH => *line += word,
        _ => lines.push(" ".repeat(indent) + word),
    }
}
