//! A listing's templates, turned round to read what a program printed.
//!
//! Reading is inlined, which keeps a million claims in registers.

use super::stream::Cursor;
use crate::board::PegIndex;
use crate::rendering::rendered;
use crate::template::{self, digits, Field, Padding, Piece, Values};

/// This many digits always fit a `u64`.
const LONGEST_NUMBER: usize = 19;

#[derive(Clone)]
pub enum Part {
    Text(Vec<u8>),
    Number(Slot, Padding),
    From,
    To,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Slot {
    Step,
    Disk,
    /// The disk that is landed on.
    Atop,
    /// The announced number of moves.
    Count,
}

/// What a line claims. A format need not name all of it.
#[derive(Clone, Copy, Default)]
pub struct Claim {
    pub step: Option<u64>,
    pub disk: Option<u64>,
    pub atop: Option<u64>,
    pub from: Option<PegIndex>,
    pub to: Option<PegIndex>,
}

pub struct Pattern(pub Vec<Part>);

/// Where reading stopped, and what should have stood there.
pub struct Miss<'a, 'p> {
    pub cursor: Cursor<'a>,
    pub wanted: Wanted<'p>,
}

pub enum Wanted<'a> {
    Text(&'a [u8], usize),
    Number,
    Peg,
}

impl Pattern {
    pub fn of_move(template: &str, values: &Values) -> Pattern {
        Pattern::new(template, values, |field, padding| match field {
            Field::Step => Some(Part::Number(Slot::Step, padding)),
            Field::Disk => Some(Part::Number(Slot::Disk, padding)),
            Field::From => Some(Part::From),
            Field::To => Some(Part::To),
            _ => None,
        })
    }

    /// For the text around and between the moves.
    pub fn of_frame(template: &str, values: &Values) -> Pattern {
        let count =
            |field, padding| (field == Field::Total).then_some(Part::Number(Slot::Count, padding));
        Pattern::new(template, values, count)
    }

    /// A field that is not `variable` is fixed by the input, and so is text.
    fn new(
        template: &str,
        values: &Values,
        variable: impl Fn(Field, Padding) -> Option<Part>,
    ) -> Pattern {
        let fixed = |piece| Part::Text(rendered(&[piece], values).into());
        let part = |piece| match piece {
            Piece::Field(field, padding) => {
                variable(field, padding).unwrap_or_else(|| fixed(piece))
            }
            Piece::Text(_) => fixed(piece),
        };
        Pattern(template::parse(template).into_iter().map(part).collect())
    }

    pub fn render(&self, claim: &Claim, count: u64, names: &[String], text: &mut Vec<u8>) {
        let name = |peg: Option<PegIndex>| peg.map_or("", |peg| &names[peg.0]).as_bytes();
        for part in &self.0 {
            match *part {
                Part::Text(ref word) => text.extend_from_slice(word),
                Part::From => text.extend_from_slice(name(claim.from)),
                Part::To => text.extend_from_slice(name(claim.to)),
                Part::Number(slot, padding) => {
                    let number = match slot {
                        Slot::Step => claim.step,
                        Slot::Disk => claim.disk,
                        Slot::Atop => claim.atop,
                        Slot::Count => None,
                    };
                    digits(number.unwrap_or(count), padding, text);
                }
            }
        }
    }

    /// Reads the pattern. `count` gets the place and the text of each announced count.
    #[inline(always)]
    pub fn read<'a>(
        &self,
        cursor: &mut Cursor<'a>,
        names: &[String],
        mut count: impl FnMut(Cursor<'a>, &'a [u8]),
    ) -> Result<Claim, Miss<'a, '_>> {
        let mut claim = Claim::default();
        for part in &self.0 {
            let read = match *part {
                Part::Text(ref word) => cursor.text(word).map_err(|at| Wanted::Text(word, at)),
                Part::From => peg(cursor, names).map(|peg| claim.from = Some(peg)),
                Part::To => peg(cursor, names).map(|peg| claim.to = Some(peg)),
                Part::Number(Slot::Count, padding) => {
                    let start = *cursor;
                    any_count(cursor, padding).map(|text| count(start, text))
                }
                Part::Number(slot, padding) => number(cursor, padding).map(|value| match slot {
                    Slot::Step => claim.step = Some(value),
                    Slot::Disk => claim.disk = Some(value),
                    _ => claim.atop = Some(value),
                }),
            };
            if let Err(wanted) = read {
                return Err(Miss { cursor: *cursor, wanted });
            }
        }
        Ok(claim)
    }
}

/// The longest name that stands here, since one may begin another.
#[inline(always)]
fn peg(cursor: &mut Cursor, names: &[String]) -> Result<PegIndex, Wanted<'static>> {
    let (rest, mut found, mut length) = (cursor.rest(), Err(Wanted::Peg), 0);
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
fn number(cursor: &mut Cursor, padding: Padding) -> Result<u64, Wanted<'static>> {
    let is_bare = padding == Padding::Spaces(0);
    let rest = if is_bare { cursor.rest() } else { cursor.rest().trim_ascii_start() };
    let (mut value, mut length) = (0, 0);
    for digit in rest.iter().take(LONGEST_NUMBER).take_while(|byte| byte.is_ascii_digit()) {
        (value, length) = (value * 10 + u64::from(digit - b'0'), length + 1);
    }
    if is_bare && (length == 1 || length > 1 && rest[0] != b'0') {
        cursor.progress.length += length;
        return Ok(value);
    }
    let (mut text, start) = (Vec::new(), cursor.progress);
    digits(value, padding, &mut text);
    cursor.text(&text).map(|()| value).map_err(|_| {
        cursor.progress = start;
        Wanted::Number
    })
}

/// A count is taken in any notation, so that we can say what is wrong with it.
fn any_count<'a>(cursor: &mut Cursor<'a>, padding: Padding) -> Result<&'a [u8], Wanted<'static>> {
    let token = number_like(cursor.rest().trim_ascii_start());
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
