//! Reads what a program printed by a game's patterns.
//!
//! These functions are inlined, because they run for each of a million moves.

use super::cursor::Cursor;
use crate::rules::board::PegIndex;
use crate::rules::game::Pattern;
use crate::text::trim_start;
use hanoi::internal::template::{digits, Field, Padding, Piece, NO_PADDING};

/// This many digits always fit a `u64`.
const LONGEST_NUMBER: usize = 19;

/// What a line claims. A format need not name all of it.
#[derive(Clone, Copy, Default)]
pub struct Claim {
    pub step: Option<u64>,
    pub disk: Option<u64>,
    pub atop: Option<u64>,
    pub from: Option<PegIndex>,
    pub to: Option<PegIndex>,
}

/// Where reading stopped, and what should have stood there.
pub struct ReadFailure<'a, 'p> {
    pub cursor: Cursor<'a>,
    pub expected: Expected<'p>,
}

pub enum Expected<'a> {
    /// With how much of it was there.
    Text(&'a [u8], usize),
    Number,
    Peg,
}

pub fn render(pattern: &Pattern, claim: &Claim, total: u64, names: &[String], text: &mut Vec<u8>) {
    let name = |peg: Option<PegIndex>| peg.map_or("", |peg| &names[peg.0]).as_bytes();
    for piece in pattern {
        match *piece {
            Piece::Text(ref word) => text.extend_from_slice(word.as_bytes()),
            Piece::Field(Field::From, _) => text.extend_from_slice(name(claim.from)),
            Piece::Field(Field::To, _) => text.extend_from_slice(name(claim.to)),
            Piece::Field(Field::Step, padding) => digits(claim.step.unwrap_or(0), padding, text),
            Piece::Field(Field::Disk, padding) => digits(claim.disk.unwrap_or(0), padding, text),
            Piece::Field(_, padding) => digits(total, padding, text),
        }
    }
}

/// `count` is called with the place and the text of each announced number of moves.
#[inline(always)]
pub fn read<'a, 'p>(
    pattern: &'p Pattern,
    cursor: &mut Cursor<'a>,
    names: &[String],
    mut count: impl FnMut(Cursor<'a>, &'a [u8]),
) -> Result<Claim, ReadFailure<'a, 'p>> {
    let mut claim = Claim::default();
    for piece in pattern {
        let read = match *piece {
            Piece::Text(ref word) => {
                cursor.text(word.as_bytes()).map_err(|at| Expected::Text(word.as_bytes(), at))
            }
            Piece::Field(Field::From, _) => peg(cursor, names).map(|peg| claim.from = Some(peg)),
            Piece::Field(Field::To, _) => peg(cursor, names).map(|peg| claim.to = Some(peg)),
            Piece::Field(Field::Step, padding) => {
                number(cursor, padding).map(|step| claim.step = Some(step))
            }
            Piece::Field(Field::Disk, padding) => {
                number(cursor, padding).map(|disk| claim.disk = Some(disk))
            }
            Piece::Field(_, padding) => {
                let start = *cursor;
                any_count(cursor, padding).map(|text| count(start, text))
            }
        };
        if let Err(expected) = read {
            return Err(ReadFailure { cursor: *cursor, expected });
        }
    }
    Ok(claim)
}

pub fn plain_number<'a>(cursor: &mut Cursor<'a>) -> Result<u64, ReadFailure<'a, 'static>> {
    number(cursor, NO_PADDING).map_err(|expected| ReadFailure { cursor: *cursor, expected })
}

/// The longest name that stands here, since one name may be the start of another.
#[inline(always)]
fn peg(cursor: &mut Cursor, names: &[String]) -> Result<PegIndex, Expected<'static>> {
    cursor.skip_to_word();
    // Many pegs are always numbered from 1. Trying each name would be slow.
    if names.len() > 4 {
        let mut ahead = *cursor;
        let found = number(&mut ahead, NO_PADDING)
            .ok()
            .filter(|peg| (1..=names.len() as u64).contains(peg));
        let peg = PegIndex(found.ok_or(Expected::Peg)? as usize - 1);
        cursor.progress = ahead.progress;
        return Ok(peg);
    }
    let rest = cursor.rest();
    let mut found = Err(Expected::Peg);
    let mut length = 0;
    for (index, name) in names.iter().enumerate() {
        let fits = (length + 1..=rest.len()).contains(&name.len());
        if fits && name.bytes().zip(rest).all(|(wanted, &byte)| wanted == byte) {
            (found, length) = (Ok(PegIndex(index)), name.len());
        }
    }
    cursor.progress.length += length;
    found
}

/// A number, padded just as `padding` would pad it.
#[inline(always)]
fn number(cursor: &mut Cursor, padding: Padding) -> Result<u64, Expected<'static>> {
    cursor.skip_to_word();
    let is_bare = padding == NO_PADDING;
    let rest = if is_bare { cursor.rest() } else { trim_start(cursor.rest()) };
    let mut value = 0;
    let mut length = 0;
    for digit in rest.iter().take(LONGEST_NUMBER).take_while(|byte| byte.is_ascii_digit()) {
        (value, length) = (value * 10 + u64::from(digit - b'0'), length + 1);
    }
    if is_bare && (length == 1 || length > 1 && rest[0] != b'0') {
        cursor.progress.length += length;
        return Ok(value);
    }
    let mut text = Vec::new();
    let start = cursor.progress;
    digits(value, padding, &mut text);
    cursor.text(&text).map(|()| value).map_err(|_| {
        cursor.progress = start;
        Expected::Number
    })
}

/// A count is taken in any notation, so that we can say what is wrong with it.
fn any_count<'a>(cursor: &mut Cursor<'a>, padding: Padding) -> Result<&'a [u8], Expected<'static>> {
    cursor.skip_to_word();
    let token = number_like(trim_start(cursor.rest()));
    let is_plain = token.iter().all(u8::is_ascii_digit) && token.len() <= LONGEST_NUMBER;
    if is_plain || !cursor.rest().starts_with(token) {
        return number(cursor, padding).map(|_| token);
    }
    cursor.progress.length += token.len();
    Ok(token)
}

/// The number that `text` starts with, in any notation that a program may print by mistake.
pub fn number_like(text: &[u8]) -> &[u8] {
    let mut length = 0;
    for marks in [&["-", ""][..], &["."], &["e+", "E+", "e", "E"]] {
        let with_digits = |mark: &&str| {
            let rest = text[length..].strip_prefix(mark.as_bytes())?;
            let count = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
            (count > 0).then_some(mark.len() + count)
        };
        match marks.iter().find_map(with_digits) {
            Some(more) => length += more,
            None if length == 0 => break,
            None => {}
        }
    }
    &text[..length]
}
