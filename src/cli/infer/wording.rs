//! Templates as lists of characters and fields, and the other ways to read the same text.

use crate::rules::format::{Format, Naming};
use hanoi::cases::Cases;
use hanoi::internal::template::{
    parse, rendered, Field, Padding, Piece, Values, FIELDS, NO_PADDING,
};

/// More readings of one text than this are not tried.
const MOST_READINGS: usize = 4096;
const WIDEST_PADDING: usize = 20;
pub const BREAK: Piece<char> = Piece::Text('\n');
pub const SPACE: Piece<char> = Piece::Text(' ');

pub type Pieces = Vec<Piece<char>>;

/// How moves are worded, before it is known where one ends and the next begins.
#[derive(Clone, PartialEq)]
pub struct Wording {
    /// From a move's first field to its last.
    pub core: Pieces,
    /// From there to the next move's first field.
    pub gap: Pieces,
}

pub fn literal(text: &str) -> Pieces {
    text.chars().map(Piece::Text).collect()
}

pub fn template(pieces: &[Piece<char>]) -> String {
    let mut text = String::new();
    for &piece in pieces {
        match piece {
            Piece::Text(brace @ ('{' | '}')) => text.extend([brace; 2]),
            Piece::Text(other) => text.push(other),
            Piece::Field(field, padding) => {
                let name =
                    FIELDS.iter().find(|(_, known)| *known == field).map_or("", |(name, _)| name);
                text += &format!("{{{name}{}}}", padding.suffix());
            }
        }
    }
    text
}

pub fn printed(pieces: &[Piece<char>], values: &Values) -> String {
    rendered(&parse(&template(pieces)), values)
}

pub fn fields<T>(pieces: &[Piece<T>]) -> impl Iterator<Item = (Field, Padding)> + '_ {
    pieces.iter().filter_map(|piece| match *piece {
        Piece::Field(field, padding) => Some((field, padding)),
        Piece::Text(_) => None,
    })
}

/// Whether two characters belong to one word or one number.
pub fn is_joined(left: char, right: char) -> bool {
    let same_word = left.is_uppercase() && right.is_uppercase()
        || (left.is_uppercase() || left.is_lowercase()) && right.is_lowercase();
    same_word || left.is_ascii_digit() && right.is_ascii_digit()
}

fn spaces<'a>(pieces: impl Iterator<Item = &'a Piece<char>>) -> usize {
    pieces.take(WIDEST_PADDING).take_while(|&&piece| piece == SPACE).count()
}

impl Wording {
    pub fn has(&self, wanted: Field) -> bool {
        fields(&self.core).any(|(field, _)| field == wanted)
    }

    /// This wording, and those in which spaces beside a step or a disk are its padding.
    pub fn with_paddings(&self) -> Vec<Wording> {
        let mut wordings = vec![self.clone()];
        for nth in 0..fields(&self.core).count() {
            wordings = wordings
                .iter()
                .flat_map(|wording| wording.padded_at(nth))
                .take(MOST_READINGS)
                .collect();
        }
        wordings
    }

    fn padded_at(&self, nth: usize) -> Vec<Wording> {
        let mut wordings = vec![self.clone()];
        let is_field = |at: &usize| matches!(self.core[*at], Piece::Field(..));
        let at = (0..self.core.len()).filter(is_field).nth(nth).unwrap_or_default();
        let Piece::Field(field @ (Field::Step | Field::Disk), NO_PADDING) = self.core[at] else {
            return wordings;
        };
        // The first field's left and the last field's right are in the gap.
        let is_first = at == 0;
        let is_last = at + 1 == self.core.len();
        let left = if is_first { &self.gap[..] } else { &self.core[..at] };
        let right = if is_last { &self.gap[..] } else { &self.core[at + 1..] };
        for taken in 1..=spaces(left.iter().rev()) {
            let mut padded = self.clone();
            padded.core[at] = Piece::Field(field, Padding::Spaces(taken as u8 + 1));
            if is_first {
                padded.gap.truncate(left.len() - taken)
            } else {
                drop(padded.core.drain(at - taken..at))
            }
            wordings.push(padded);
        }
        for taken in 1..=spaces(right.iter()) {
            let mut padded = self.clone();
            padded.core[at] = Piece::Field(field, Padding::SpacesAfter(taken as u8 + 1));
            if is_last {
                drop(padded.gap.drain(..taken))
            } else {
                drop(padded.core.drain(at + 1..=at + taken))
            }
            wordings.push(padded);
        }
        wordings
    }
}

/// The values of a case that may be fields beside its moves, each with its text.
pub fn known(format: &Format, values: &Values) -> Vec<(Field, String)> {
    let mut known =
        vec![(Field::Disks, values.disks.to_string()), (Field::Total, values.total.to_string())];
    if format.shape.cases != Cases::One {
        known.push((Field::Case, values.case.to_string()));
    }
    if format.shape.naming() != Naming::Fixed {
        let pegs = values.pegs.map(String::from);
        known.extend([Field::From, Field::To, Field::Spare].into_iter().zip(pegs));
    }
    known
}

/// A field that may stand in place of some characters.
#[derive(Clone, Copy)]
struct Replacement {
    start: usize,
    end: usize,
    field: Piece<char>,
}

/// Every way to read `pieces` in which whole words or numbers that equal one of `known` may stand
/// for its field. `None` if there are too many.
pub fn generalised(pieces: &[Piece<char>], known: &[(Field, String)]) -> Option<Vec<Pieces>> {
    let char_at = |at: usize| match pieces.get(at) {
        Some(&Piece::Text(found)) => found,
        _ => '\0',
    };
    let is_edge = |at: usize| at == 0 || !is_joined(char_at(at - 1), char_at(at));
    // Each reading is a list of replacements, from left to right.
    let mut readings = vec![Vec::<Replacement>::new()];
    for at in (0..pieces.len()).filter(|&at| is_edge(at)) {
        let is_leading_zero = |&at: &usize| char_at(at) == '0' && char_at(at + 1).is_ascii_digit();
        let zeros = (at..).take(WIDEST_PADDING).take_while(is_leading_zero).count();
        let mut options = Vec::new();
        for (field, word) in known {
            let is_number = !matches!(field, Field::From | Field::To | Field::Spare);
            let start = if is_number { at + zeros } else { at };
            let end = start + word.chars().count();
            if !word.chars().zip(start..).all(|(wanted, at)| char_at(at) == wanted) || !is_edge(end)
            {
                continue;
            }
            let padding = if start > at { Padding::Zeros((end - at) as u8) } else { NO_PADDING };
            options.push(Replacement { start: at, end, field: Piece::Field(*field, padding) });
            for taken in
                (1..=spaces(pieces[..at].iter().rev())).filter(|_| is_number && start == at)
            {
                let padding = Padding::Spaces((end - at + taken) as u8);
                options.push(Replacement {
                    start: at - taken,
                    end,
                    field: Piece::Field(*field, padding),
                });
            }
        }
        let count = readings.len();
        for option in options {
            for index in 0..count {
                if readings[index].last().map_or(true, |last| last.end <= option.start) {
                    readings.push([&readings[index][..], &[option]].concat());
                }
            }
            if readings.len() > MOST_READINGS {
                return None;
            }
        }
    }
    let replaced = |reading: &Vec<Replacement>| {
        let mut pieces = pieces.to_vec();
        for &Replacement { start, end, field } in reading.iter().rev() {
            pieces.splice(start..end, [field]);
        }
        pieces
    };
    Some(readings.iter().map(replaced).collect())
}
