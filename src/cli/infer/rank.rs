//! Which of several readings that fit is preferred.

use super::wording::{fields, Pieces, Wording, BREAK, SPACE};
use hanoi::internal::template::{Field, Padding, Piece, Values};
use std::cmp::Reverse;

/// After these words, or before their plurals, a number is a peg or a number of pegs.
const PEG_WORDS: [&str; 12] =
    ["peg", "rod", "pole", "post", "pillar", "tower", "stack", "to", "from", "on", "柱", "塔"];
/// After these, a number that may be n or the case's number is the latter.
const CASE_WORDS: [&str; 6] = ["case", "test", "teste", "scenario", "#", "第"];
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
    pub fn of(wording: &Wording, parts: &[Pieces; 4], values: &Values) -> Rank {
        let [before, line, separator, after] = parts;
        let two_moves = [&before[..], line, separator, line, after].concat();
        Rank {
            of_moves: move_rank(wording),
            is_ragged: *before.last().unwrap_or(&BREAK) != BREAK || line.last() != Some(&BREAK),
            likelihood: Reverse(likelihood(&two_moves, values)),
            padding_cost: padding_cost(&two_moves),
        }
    }
}

/// What is known before a wording is tried: it has many fields, and few line breaks among them.
pub type MoveRank = (Reverse<usize>, usize);

pub fn move_rank(Wording { core, .. }: &Wording) -> MoveRank {
    let varies = [Field::Step, Field::Disk, Field::From, Field::To];
    let count = fields(core).filter(|(field, _)| varies.contains(field)).count();
    (Reverse(count), core.iter().filter(|&&piece| piece == BREAK).count())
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

/// Scores +1 for each field, but -1 if the words beside it suggest fixed text, as in `peg 3`.
pub fn likelihood(pieces: &[Piece<char>], values: &Values) -> i32 {
    let [start, goal, spare] = values.pegs;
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
            _ if ["dis", "move", "step"].iter().any(|unit| after.starts_with(unit)) => false,
            _ => {
                PEG_WORDS.contains(&&before[..])
                    || ["^", "根", "号"].contains(&&after[..])
                    || after.strip_suffix('s').is_some_and(|word| PEG_WORDS.contains(&word))
            }
        };
        if is_text {
            -1
        } else if *field == Field::Case && CASE_WORDS.contains(&&before[..]) {
            2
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
        let run = spaces(at);
        let is_padded = matches!(padding, Padding::Spaces(1..));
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
        let own = match padding {
            Padding::SpacesAfter(_) => 1 + usize::from(pieces.get(at + 1) != Some(&SPACE)),
            _ => is_padded.into(),
        };
        2 * run.abs_diff(usual) + own
    };
    (0..pieces.len()).map(cost).sum()
}
