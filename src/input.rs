//! Tokens and bounded numbers, read only as far as needed.

use crate::error::{Error, Result};
use crate::terminal;
use std::fmt::Display;
use std::io::{BufRead, BufReader, Read};
use std::ops::RangeInclusive;
use std::str::{self, FromStr};

/// Reading stops here, so an endless token costs neither time nor memory.
const LONGEST_TOKEN: usize = 256;
const LONGEST_QUOTE: usize = 44;
const BYTE_ORDER_MARK: &[u8] = b"\xEF\xBB\xBF";
const CTRL_Z: u8 = 0x1A;

/// A problem's input: tokens between white space.
///
/// Every read names what it wants. That text is the prompt at a terminal, and goes into the error.
pub struct Input<'a> {
    pub(crate) reader: BufReader<Box<dyn Read + 'a>>,
    /// Read, but not yet taken.
    token: Vec<u8>,
    punctuation: Vec<u8>,
    line: u64,
    ended: bool,
    typed: bool,
    prompt: Option<&'static str>,
}

impl<'a> Input<'a> {
    pub(crate) fn new(reader: &'a mut dyn Read, typed: bool) -> Self {
        let reader = BufReader::new(terminal::decoded(reader));
        let (token, punctuation) = (Vec::new(), Vec::new());
        Input { reader, token, punctuation, line: 1, ended: false, typed, prompt: None }
    }

    /// Replaces the prompts that a terminal shows on standard error.
    pub fn prompt(&mut self, text: &'static str) {
        self.prompt = Some(text);
    }

    /// Treats these ASCII characters as white space, for input such as `3,"A","B","C"`.
    pub fn skip_punctuation(&mut self, marks: &str) {
        self.punctuation = marks.into();
    }

    /// Reads a number within `range`.
    pub fn number<T>(&mut self, what: impl Display, range: RangeInclusive<T>) -> Result<T>
    where
        T: FromStr + PartialOrd + Display,
    {
        self.parse(format_args!("{} ({} to {})", what, range.start(), range.end()), |text| {
            terminal::ascii_digits(text).parse().ok().filter(|number| range.contains(number))
        })
    }

    /// Reads a word without control characters, which is therefore safe to print.
    pub fn word(&mut self, what: impl Display) -> Result<String> {
        self.parse(what, |text| Some(text.to_string()).filter(|_| !text.contains(char::is_control)))
    }

    /// Reads a token, and refuses it if `meaning` gives `None`.
    pub fn parse<T>(
        &mut self,
        what: impl Display,
        meaning: impl Fn(&str) -> Option<T>,
    ) -> Result<T> {
        self.look(&what)?;
        self.take(meaning).ok_or_else(|| self.unexpected(&what))
    }

    /// An error that names the line of the last token.
    pub(crate) fn error(&self, message: impl Display) -> Error {
        Error::Input(format!("line {}: {}", self.line, message))
    }

    /// Loads the next token without taking it. False at the end of the input.
    pub(crate) fn look(&mut self, what: &dyn Display) -> Result<bool> {
        while !self.ended && self.token.len() <= LONGEST_TOKEN {
            if self.typed && self.token.is_empty() && self.reader.buffer().is_empty() {
                terminal::ask(self.prompt, what);
            }
            let byte = match self.reader.fill_buf() {
                Ok(bytes) => bytes.first().map_or(CTRL_Z, |&byte| byte),
                Err(cause) => return Err(Error::Input(format!("cannot read: {}", cause))),
            };
            if byte == CTRL_Z {
                self.ended = true;
            } else if !byte.is_ascii_whitespace() && !self.punctuation.contains(&byte) {
                self.token.push(byte);
            } else if !self.token.is_empty() {
                break;
            }
            if self.token == BYTE_ORDER_MARK {
                self.token.clear();
            }
            self.line += u64::from(byte == b'\n');
            self.reader.consume(1);
        }
        Ok(!self.token.is_empty())
    }

    /// Takes the loaded token if it has a `meaning`.
    pub(crate) fn take<T>(&mut self, meaning: impl Fn(&str) -> Option<T>) -> Option<T> {
        let whole = |text: &&str| (1..=LONGEST_TOKEN).contains(&text.len());
        let value = str::from_utf8(&self.token).ok().filter(whole).and_then(meaning)?;
        self.token.clear();
        Some(value)
    }

    fn unexpected(&self, what: &dyn Display) -> Error {
        let text = String::from_utf8_lossy(&self.token);
        let found = match text.char_indices().nth(LONGEST_QUOTE) {
            Some((cut, _)) => format!("{:?}...", &text[..cut]),
            None if text.is_empty() => "the end of the input".to_string(),
            None => format!("{:?}", text),
        };
        self.error(format_args!("expected {}, found {}", what, found))
    }
}
