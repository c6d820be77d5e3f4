//! The `{field}` notation of listings. The companion command mounts this file too.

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
#[derive(Clone, Copy, PartialEq)]
pub enum Padding {
    Spaces(u8),
    Zeros(u8),
    SpacesAfter(u8),
}

#[derive(Clone, Copy)]
pub enum Piece<'a> {
    Text(&'a str),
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

/// Braces that enclose no field are text.
pub fn parse(mut template: &str) -> Vec<Piece<'_>> {
    let mut pieces = Vec::new();
    while !template.is_empty() {
        let (piece, length) = match template.find(&['{', '}'][..]) {
            Some(0) if template[1..].starts_with(&template[..1]) => (None, 2),
            Some(0) => field(template).map_or((None, 1), |(piece, length)| (Some(piece), length)),
            brace => {
                let length = brace.unwrap_or(template.len());
                (Some(Piece::Text(&template[..length])), length)
            }
        };
        pieces.push(piece.unwrap_or_else(|| Piece::Text(&template[..1])));
        template = &template[length..];
    }
    pieces
}

fn field(template: &str) -> Option<(Piece<'static>, usize)> {
    let end = template.find('}')?;
    let mut parts = template[..end].strip_prefix('{')?.splitn(2, ':');
    let name = parts.next()?;
    let padding = match parts.next() {
        None => Padding::Spaces(0),
        Some(width) if width.starts_with('<') => Padding::SpacesAfter(width[1..].parse().ok()?),
        Some(width) if width.starts_with('0') => Padding::Zeros(width.parse().ok()?),
        Some(width) => Padding::Spaces(width.parse().ok()?),
    };
    let known = FIELDS.iter().find(|known| known.0 == name)?;
    Some((Piece::Field(known.1, padding), end + 1))
}

pub fn render(pieces: &[Piece], values: &Values, text: &mut Vec<u8>) {
    for &piece in pieces {
        let word = match piece {
            Piece::Text(word) => word,
            Piece::Field(Field::From, _) => values.pegs[0],
            Piece::Field(Field::To, _) => values.pegs[1],
            Piece::Field(Field::Spare, _) => values.pegs[2],
            Piece::Field(field, padding) => {
                let number = match field {
                    Field::Step => values.step,
                    Field::Disk => values.disk.into(),
                    Field::Disks => values.disks.into(),
                    Field::Total => values.total,
                    _ => values.case,
                };
                render_number(number, padding, text);
                continue;
            }
        };
        text.extend_from_slice(word.as_bytes());
    }
}

pub fn render_number(mut number: u64, padding: Padding, text: &mut Vec<u8>) {
    let start = text.len();
    while number > 0 || text.len() == start {
        text.push(b'0' + (number % 10) as u8);
        number /= 10;
    }
    let (width, fill) = match padding {
        Padding::Spaces(width) => (width, b' '),
        Padding::Zeros(width) => (width, b'0'),
        Padding::SpacesAfter(_) => (0, b' '),
    };
    text.resize(text.len().max(start + usize::from(width)), fill);
    text[start..].reverse();
    if let Padding::SpacesAfter(width) = padding {
        text.resize(text.len().max(start + usize::from(width)), b' ');
    }
}
