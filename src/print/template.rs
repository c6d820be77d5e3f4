//! The `{field}` notation of listings.

use crate::listing::Listing;
use crate::tower::{Peg, Transfer};

#[derive(Clone, Copy, PartialEq)]
pub enum Field {
    Step,
    Disk,
    From,
    To,
    Spare,
    Disks,
    Total,
    Case,
}

pub const FIELDS: [(&str, Field); 8] = [
    ("step", Field::Step),
    ("disk", Field::Disk),
    ("from", Field::From),
    ("to", Field::To),
    ("spare", Field::Spare),
    ("n", Field::Disks),
    ("total", Field::Total),
    ("case", Field::Case),
];

/// How a number is filled to a width. Width 0 is no padding.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Padding {
    Spaces(u8),
    Zeros(u8),
    SpacesAfter(u8),
}

impl Padding {
    /// As it follows a name in `format!` and in a template, such as `:03`.
    pub fn suffix(self) -> String {
        match self {
            NO_PADDING => String::new(),
            Padding::Spaces(width) => format!(":{width}"),
            Padding::Zeros(width) => format!(":0{width}"),
            Padding::SpacesAfter(width) => format!(":<{width}"),
        }
    }
}

pub const NO_PADDING: Padding = Padding::Spaces(0);

/// A piece of a template. `T` is the type of its text: a string, or a single character.
#[derive(Clone, Copy, PartialEq)]
pub enum Piece<T> {
    Text(T),
    Field(Field, Padding),
}

/// What the fields stand for.
#[derive(Clone, Copy)]
pub struct Values<'a> {
    pub step: u64,
    pub disk: u32,
    /// From, to and spare.
    pub pegs: [&'a str; 3],
    pub disks: u32,
    pub total: u64,
    pub case: u64,
}

impl<'a> Values<'a> {
    /// The values before and after the moves, where the pegs are those of the whole tower.
    pub fn of_tower(listing: &Listing<'a>, disks: u32) -> Self {
        let total = Transfer { disks, from: Peg::A, to: listing.goal }.total() as u64;
        let roles = [Peg::A, listing.goal, Peg::A.third(listing.goal)];
        let pegs = roles.map(|peg| listing.pegs[peg as usize]);
        Values { step: 0, disk: disks, pegs, disks, total, case: listing.case }
    }
}

/// Braces that enclose no field are text.
pub fn parse(mut rest: &str) -> Vec<Piece<&str>> {
    let mut pieces = Vec::new();
    while !rest.is_empty() {
        let (piece, length) = match rest.find(&['{', '}'][..]).unwrap_or(rest.len()) {
            0 if rest[1..].starts_with(&rest[..1]) => (Piece::Text(&rest[..1]), 2),
            0 => field(rest).unwrap_or((Piece::Text(&rest[..1]), 1)),
            length => (Piece::Text(&rest[..length]), length),
        };
        pieces.push(piece);
        rest = &rest[length..];
    }
    pieces
}

fn field(template: &str) -> Option<(Piece<&'static str>, usize)> {
    let end = template.find('}')?;
    let mut parts = template[..end].strip_prefix('{')?.splitn(2, ':');
    let name = parts.next()?;
    let padding = match parts.next() {
        None => NO_PADDING,
        Some(width) if width.starts_with('<') => Padding::SpacesAfter(width[1..].parse().ok()?),
        Some(width) if width.starts_with('0') => Padding::Zeros(width.parse().ok()?),
        Some(width) => Padding::Spaces(width.parse().ok()?),
    };
    let &(_, field) = FIELDS.iter().find(|(known, _)| *known == name)?;
    Some((Piece::Field(field, padding), end + 1))
}

pub fn render(pieces: &[Piece<&str>], values: &Values, text: &mut Vec<u8>) {
    for &piece in pieces {
        match piece {
            Piece::Text(word) => text.extend(word.as_bytes()),
            Piece::Field(field, padding) => match field {
                Field::From => text.extend(values.pegs[0].as_bytes()),
                Field::To => text.extend(values.pegs[1].as_bytes()),
                Field::Spare => text.extend(values.pegs[2].as_bytes()),
                Field::Step => digits(values.step, padding, text),
                Field::Disk => digits(values.disk.into(), padding, text),
                Field::Disks => digits(values.disks.into(), padding, text),
                Field::Total => digits(values.total, padding, text),
                Field::Case => digits(values.case, padding, text),
            },
        }
    }
}

pub fn rendered(pieces: &[Piece<&str>], values: &Values) -> String {
    let mut text = Vec::new();
    render(pieces, values, &mut text);
    String::from_utf8(text).unwrap_or_default()
}

/// Appends a number. By hand, because `write!` would double the cost of a move.
pub fn digits(mut number: u64, padding: Padding, text: &mut Vec<u8>) {
    let start = text.len();
    while number > 0 || text.len() == start {
        text.push(b'0' + (number % 10) as u8);
        number /= 10;
    }
    let (before, fill, after) = match padding {
        Padding::Spaces(width) => (width, b' ', 0),
        Padding::Zeros(width) => (width, b'0', 0),
        Padding::SpacesAfter(width) => (0, b' ', width),
    };
    text.resize(text.len().max(start + before as usize), fill);
    text[start..].reverse();
    text.resize(text.len().max(start + after as usize), fill);
}
