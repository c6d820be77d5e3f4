//! Which of several readings that fit is preferred.

use super::wording::{fields, paddings, Item, Wording, BREAK};
use crate::format::Format;
use crate::template::{Field, Padding};
use std::cmp::Reverse;

/// The preferences, strongest first. Less is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    pub of_moves: MoveRank,
    /// A move does not fill whole lines.
    is_ragged: bool,
    paddings: usize,
    fields: Reverse<usize>,
    crowded: usize,
}

impl Rank {
    pub fn of(wording: &Wording, format: &Format, items: &[Item]) -> Rank {
        let starts_line = format.before.is_empty() || format.before.ends_with('\n');
        Rank {
            of_moves: MoveRank::of(wording),
            is_ragged: !(starts_line && format.line.ends_with('\n')),
            paddings: paddings(items),
            fields: Reverse(fields(items).count()),
            crowded: crowded(items),
        }
    }
}

/// The part of the rank that is known before a wording is tried.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct MoveRank {
    fields: Reverse<usize>,
    line_breaks: usize,
    paddings: usize,
}

impl MoveRank {
    pub fn of(wording: &Wording) -> MoveRank {
        let varies = |field: &(Field, _)| {
            matches!(field.0, Field::Step | Field::Disk | Field::From | Field::To)
        };
        MoveRank {
            fields: Reverse(fields(&wording.core).filter(varies).count()),
            line_breaks: wording.core.iter().filter(|&&item| item == BREAK).count(),
            paddings: paddings(&wording.core),
        }
    }
}

/// Padded numbers that would run into the word before them once they fill their width.
fn crowded(items: &[Item]) -> usize {
    let is_crowded = |pair: &&[Item]| match **pair {
        [Item::Char(letter), Item::Field(_, Padding::Spaces(1..))] => {
            letter.is_lowercase() || letter.is_uppercase()
        }
        _ => false,
    };
    items.windows(2).filter(is_crowded).count()
}
