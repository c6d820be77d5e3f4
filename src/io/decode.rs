//! Turns bytes into text, as people save and type it.
//!
//! There is one rule: a file is UTF-16 if its byte-order mark says so, and otherwise UTF-8. The mark
//! is no part of the text. An input may also have full-width digits and Unicode spaces.

use std::borrow::Cow;
use std::io::{self, Read};

/// On Windows, this ends a text file. Whatever follows it is ignored.
pub(crate) const CTRL_Z: u8 = 0x1A;

const MARK: &str = "\u{feff}";

/// Turns the `＋１２` of a Chinese keyboard into `+12`.
pub fn ascii_digits(text: &str) -> Cow<'_, str> {
    const FULL_WIDTH_OFFSET: u32 = '０' as u32 - '0' as u32;
    if text.is_ascii() {
        return text.into();
    }
    let narrow = |wide| match wide {
        '０'..='９' | '＋' => char::from((wide as u32 - FULL_WIDTH_OFFSET) as u8),
        other => other,
    };
    text.chars().map(narrow).collect()
}

/// A whole file as UTF-8. Bytes that are not UTF-8 stay as they are, and so does broken UTF-16.
pub fn as_utf8(mut bytes: Vec<u8>) -> Vec<u8> {
    if let (Some(Encoding::Utf16(unit)), 0) = (Encoding::of(&bytes), bytes.len() % 2) {
        bytes = String::from_utf16(&utf16_units(&bytes, unit)).map_or(bytes, String::into_bytes);
    }
    let marks = bytes.chunks(MARK.len()).take_while(|&chunk| chunk == MARK.as_bytes()).count();
    bytes.split_off(marks * MARK.len())
}

/// Decodes the UTF-16 that PowerShell's `>` writes, and passes other bytes on as they are.
pub fn utf16_as_utf8<'a>(reader: &'a mut dyn Read) -> io::Result<Box<dyn Read + 'a>> {
    let mut mark = Vec::new();
    reader.take(2).read_to_end(&mut mark)?;
    Ok(match Encoding::of(&mark) {
        encoding @ Some(Encoding::Utf16(_)) => {
            Box::new(Decoder { encoding, ..Decoder::new(reader) })
        }
        _ => Box::new(io::Cursor::new(mark).chain(reader)),
    })
}

/// A whole input as a solution sees it.
pub fn decode(mut bytes: &[u8]) -> String {
    let mut text = Vec::new();
    // Reading from memory cannot fail.
    let _ = Decoder::new(&mut bytes).read_to_end(&mut text);
    plain_lines(&String::from_utf8_lossy(&text))
}

/// A file's text up to any Ctrl-Z, and with `\n` as every line end.
pub fn plain_lines(text: &str) -> String {
    let end = text.find(char::from(CTRL_Z)).unwrap_or(text.len());
    text[..end].replace("\r\n", "\n").replace('\r', "\n")
}

/// Splits bytes into pairs: valid UTF-8, and the invalid bytes that follow it.
pub fn utf8_chunks(mut rest: &[u8]) -> impl Iterator<Item = (&str, &[u8])> {
    std::iter::from_fn(move || {
        let (valid, invalid) = match std::str::from_utf8(rest) {
            Ok("") => return None,
            Ok(_) => (rest.len(), 0),
            Err(error) => {
                (error.valid_up_to(), error.error_len().unwrap_or(rest.len() - error.valid_up_to()))
            }
        };
        let chunk = (std::str::from_utf8(&rest[..valid]).ok()?, &rest[valid..valid + invalid]);
        rest = &rest[valid + invalid..];
        Some(chunk)
    })
}

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

impl Encoding {
    /// Goes by the first bytes. `None` if they may be half of a byte-order mark.
    fn of(bytes: &[u8]) -> Option<Encoding> {
        match bytes {
            [0xFF | 0xFE] => None,
            [0xFF, 0xFE, ..] => Some(Encoding::Utf16(u16::from_le_bytes)),
            [0xFE, 0xFF, ..] => Some(Encoding::Utf16(u16::from_be_bytes)),
            _ => Some(Encoding::Utf8),
        }
    }
}

/// Gives its reader's text as UTF-8, with every kind of space as a plain one.
pub(crate) struct Decoder<'a> {
    reader: &'a mut dyn Read,
    encoding: Option<Encoding>,
    /// The start of a character whose end has not arrived.
    raw: Vec<u8>,
    ready: io::Cursor<Vec<u8>>,
}

impl Read for Decoder<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let length = self.ready.read(buffer)?;
            if length > 0 {
                return Ok(length);
            }
            let length = self.reader.read(buffer)?;
            if length == 0 {
                // Half a character is passed on, to be refused with the token that it ends.
                self.ready = io::Cursor::new(std::mem::take(&mut self.raw));
                return self.ready.read(buffer);
            }
            self.raw.extend_from_slice(&buffer[..length]);
            self.ready = io::Cursor::new(self.decode());
        }
    }
}

impl<'a> Decoder<'a> {
    pub fn new(reader: &'a mut dyn Read) -> Self {
        Decoder { reader, encoding: None, raw: Vec::new(), ready: io::Cursor::default() }
    }

    fn decode(&mut self) -> Vec<u8> {
        self.encoding = self.encoding.or(Encoding::of(&self.raw));
        match self.encoding {
            None => Vec::new(),
            Some(Encoding::Utf8) if self.raw.is_ascii() => std::mem::take(&mut self.raw),
            Some(Encoding::Utf8) => self.decode_utf8(),
            Some(Encoding::Utf16(unit)) => self.decode_utf16(unit),
        }
    }

    fn decode_utf8(&mut self) -> Vec<u8> {
        let mut text = Vec::new();
        let mut unfinished = 0;
        for (valid, invalid) in utf8_chunks(&self.raw) {
            text.extend(plain_spaces(valid).bytes());
            text.extend(invalid);
            unfinished = invalid.len();
        }
        self.raw = text.split_off(text.len() - unfinished);
        text
    }

    fn decode_utf16(&mut self, unit: fn([u8; 2]) -> u16) -> Vec<u8> {
        let mut units = utf16_units(&self.raw, unit);
        if matches!(units.last(), Some(0xD800..=0xDBFF)) {
            units.pop();
        }
        self.raw.drain(..2 * units.len());
        plain_spaces(&String::from_utf16_lossy(&units)).into_bytes()
    }
}

fn utf16_units(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Vec<u16> {
    bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])).collect()
}

/// In an input, a byte-order mark is a space too. Files that were joined have one in the middle.
fn plain_spaces(text: &str) -> String {
    text.replace(|c: char| !c.is_ascii() && (c.is_whitespace() || MARK.contains(c)), " ")
}
