//! What only a person's own machine needs: prompts, UTF-16, full-width digits and odd spaces.
//!
//! Submissions carry a stub in place of this module, so it may use today's Rust.

use std::borrow::Cow;
use std::fmt::Display;
use std::io::{self, IsTerminal, Read, Write};

pub fn is_keyboard() -> bool {
    io::stdin().is_terminal()
}

pub fn ask(own_text: Option<&str>, what: &dyn Display) {
    let text = own_text.map_or_else(|| format!("Enter {what}: "), str::to_string);
    let _ = io::stderr().write_all(text.as_bytes());
}

/// With no further case at hand, the next read may wait on someone who waits for this answer.
pub fn is_waiting_for_answer(unread: &[u8]) -> bool {
    unread.iter().all(u8::is_ascii_whitespace)
}

/// Narrows what a Chinese keyboard types for `+12`.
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

/// The reader's text as UTF-8, with every kind of space as a plain one.
pub fn decoded<'a>(reader: &'a mut dyn Read) -> Box<dyn Read + 'a> {
    Box::new(Decoder { reader, encoding: None, raw: Vec::new(), ready: io::Cursor::default() })
}

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

struct Decoder<'a> {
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

impl Decoder<'_> {
    fn decode(&mut self) -> Vec<u8> {
        self.encoding = self.encoding.or(match self.raw[..] {
            [0xFF | 0xFE] => None,
            [0xFF, 0xFE, ..] => Some(Encoding::Utf16(u16::from_le_bytes)),
            [0xFE, 0xFF, ..] => Some(Encoding::Utf16(u16::from_be_bytes)),
            _ => Some(Encoding::Utf8),
        });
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
        for chunk in self.raw.utf8_chunks() {
            text.extend(plain_spaces(chunk.valid()).bytes());
            text.extend(chunk.invalid());
            unfinished = chunk.invalid().len();
        }
        self.raw = text.split_off(text.len() - unfinished);
        text
    }

    fn decode_utf16(&mut self, unit: fn([u8; 2]) -> u16) -> Vec<u8> {
        let mut units: Vec<u16> = self.raw.chunks_exact(2).map(|b| unit([b[0], b[1]])).collect();
        if matches!(units.last(), Some(0xD800..=0xDBFF)) {
            units.pop();
        }
        self.raw.drain(..2 * units.len());
        plain_spaces(&String::from_utf16_lossy(&units)).into_bytes()
    }
}

fn plain_spaces(text: &str) -> String {
    text.replace(|c: char| !c.is_ascii() && c.is_whitespace(), " ")
}
