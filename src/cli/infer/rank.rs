//! Which of several readings that fit is preferred.

use super::wording::{fields, Wording, BREAK, SPACE};
use crate::catalog::format::Format;
use hanoi::internal::template::{Field, Padding, Piece};
use std::cmp::Reverse;

/// After these words, or before their plurals, a number is a peg or a number of pegs.
const PEG_WORDS: [&str; 12] =
    ["peg", "rod", "pole", "post", "pillar", "tower", "stack", "to", "from", "on", "柱", "塔"];
/// A peg's name may stand before these words, and an article may not.
const LINKS: [&str; 10] =
    ["to", "and", "using", "via", "with", "is", "as", "onto", "by", "through"];

/// The preferences, strongest first. Less is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    pub of_moves: MoveRank,
    /// A move does not fill whole lines.
    is_ragged: bool,
    likelihood: Reverse<i32>,
    padding_cost: usize,
}

impl Rank {
    pub fn of(
        wording: &Wording,
        format: &Format,
        pieces: &[Piece<char>],
        names: &[String; 3],
    ) -> Rank {
        let starts_line = format.before.is_empty() || format.before.ends_with('\n');
        Rank {
            of_moves: MoveRank::of(wording),
            is_ragged: !(starts_line && format.line.ends_with('\n')),
            likelihood: Reverse(likelihood(pieces, names)),
            padding_cost: padding_cost(pieces),
        }
    }
}

/// The part of the rank that is known before a wording is tried.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct MoveRank {
    fields: Reverse<usize>,
    line_breaks: usize,
    padding_cost: usize,
}

impl MoveRank {
    pub fn of(Wording { core, gap }: &Wording) -> MoveRank {
        let varies = |field: &(Field, _)| {
            matches!(field.0, Field::Step | Field::Disk | Field::From | Field::To)
        };
        // So that padding cannot decide whether a constant is read as a field.
        let plain = |piece: &Piece<char>| match *piece {
            Piece::Field(field, padding) if !varies(&(field, padding)) => Piece::Text('0'),
            piece => piece,
        };
        MoveRank {
            fields: Reverse(fields(core).filter(varies).count()),
            line_breaks: core.iter().filter(|&&piece| piece == BREAK).count(),
            padding_cost: padding_cost(&Vec::from_iter(
                core.iter().chain(gap).chain(core).map(plain),
            )),
        }
    }
}

/// The word at the start of these pieces, after one space at most. A Chinese character is a word.
fn word<'a>(pieces: impl Iterator<Item = &'a Piece<char>>) -> Vec<char> {
    let text = pieces.enumerate().filter(|&(at, &piece)| at > 0 || piece != SPACE).map_while(
        |(_, piece)| match piece {
            Piece::Text(c) => Some(c.to_ascii_lowercase()),
            Piece::Field(..) => None,
        },
    );
    let text: Vec<_> = text.take(12).collect();
    text[..text.iter().take_while(|c| c.is_ascii_alphabetic()).count().max(1).min(text.len())]
        .to_vec()
}

/// One point for each field, and one against where its neighbours show that it is fixed text.
pub fn likelihood(pieces: &[Piece<char>], [start, spare, goal]: &[String; 3]) -> i32 {
    let score = |(at, piece): (usize, &Piece<char>)| {
        let Piece::Field(field, _) = piece else { return 0 };
        let before: String = word(pieces[..at].iter().rev()).iter().rev().collect();
        let after = String::from_iter(word(pieces[at + 1..].iter()));
        let is_article = |name: &str| {
            ["a", "A", "I"].contains(&name)
                && pieces.get(at + 1) == Some(&SPACE)
                && after.len() > 1
                && after.is_ascii()
                && !LINKS.contains(&&after[..])
                && !PEG_WORDS.contains(&&before[..])
        };
        let is_text = match field {
            Field::Step | Field::Disk => false,
            Field::From => is_article(start),
            Field::To => is_article(goal),
            Field::Spare => is_article(spare),
            _ if after.starts_with("dis")
                || after.starts_with("move")
                || after.starts_with("step") =>
            {
                false
            }
            _ => {
                PEG_WORDS.contains(&&before[..])
                    || ["^", "根", "号"].contains(&&after[..])
                    || after.strip_suffix('s').is_some_and(|word| PEG_WORDS.contains(&word))
            }
        };
        if is_text {
            -1
        } else {
            1
        }
    };
    pieces.iter().enumerate().map(score).sum()
}

/// How unusual the spaces before numbers are. One space is usual, and none at the start of a line
/// or after a bracket. More are likelier to be padding, and so is all of a wide gap after a word.
pub fn padding_cost(pieces: &[Piece<char>]) -> usize {
    let spaces = |at: usize| pieces[..at].iter().rev().take_while(|&&piece| piece == SPACE).count();
    let is_peg =
        |at: usize| matches!(pieces[at], Piece::Field(Field::From | Field::To | Field::Spare, _));
    let cost = |at: usize| {
        let (Piece::Field(_, padding), false) = (pieces[at], is_peg(at)) else { return 0 };
        let (run, is_padded) = (spaces(at), matches!(padding, Padding::Spaces(1..)));
        let width =
            if let Padding::Spaces(width) = padding { usize::from(width).max(1) } else { 1 };
        let usual = match pieces[..at - run].last() {
            None | Some(Piece::Text('\n' | '[' | '(')) => 0,
            // Wide gaps that pegs have too are the format's style.
            _ if !is_padded
                && (0..pieces.len()).any(|other| is_peg(other) && spaces(other) == run) =>
            {
                run
            }
            Some(Piece::Text(letter)) if letter.is_ascii_alphabetic() && run + width > 3 => 0,
            _ => run.min(1).max(is_padded.into()),
        };
        2 * run.abs_diff(usual)
            + usize::from(is_padded || matches!(padding, Padding::SpacesAfter(_)))
    };
    (0..pieces.len()).map(cost).sum()
}
