//! Reads words and numbers, and only as far as the solution asks.

use super::decode::{ascii_digits, Decoder, CTRL_Z};
use super::error::{Error, Result};
use std::fmt::Display;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::ops::{Range, RangeInclusive};
use std::str::{self, FromStr};

/// Reading stops here, so an endless token costs neither time nor memory.
const LONGEST_TOKEN: usize = 1 << 20;
const LONGEST_WORD: usize = 256;
const LONGEST_QUOTE: usize = 44;

/// Where one case lies in the input and in the output.
pub struct CaseSpan {
    /// The case's bytes in the input.
    pub input: Range<usize>,
    /// The length of the output once this case is answered.
    pub output_end: u64,
}

/// A problem's input, as tokens with white space between them.
///
/// Every read says what it wants. That text is the prompt at a terminal, and part of the error.
///
/// ```
/// # use hanoi::solution::run_on;
/// let refused = run_on(&mut "3 99".as_bytes(), &mut Vec::new(), |input, _| {
///     assert_eq!(input.number("n", 1..=10)?, 3);
///     input.number("k", 1..=7).map(drop)
/// });
/// assert_eq!(refused.unwrap_err().to_string(), r#"line 1: expected k (1 to 7), found "99""#);
/// ```
pub struct Input<'a> {
    reader: BufReader<Decoder<'a>>,
    /// The next token, if it has been read but not yet taken.
    token: Vec<u8>,
    is_separator: [bool; 256],
    line: u64,
    consumed: usize,
    has_ended: bool,
    is_typed: bool,
    prompt: Option<&'static str>,
    pub(crate) is_closed: bool,
    pub(crate) is_traced: bool,
    pub(crate) case_spans: Option<Vec<CaseSpan>>,
}

impl<'a> Input<'a> {
    pub(crate) fn new(reader: &'a mut dyn Read, is_typed: bool) -> Self {
        Input {
            reader: BufReader::new(Decoder::new(reader)),
            token: Vec::new(),
            is_separator: separators(""),
            line: 1,
            consumed: 0,
            has_ended: false,
            is_typed,
            prompt: None,
            is_closed: false,
            is_traced: false,
            case_spans: None,
        }
    }

    /// Replaces the prompts that a terminal shows on standard error.
    pub fn prompt(&mut self, text: &'static str) {
        self.prompt = Some(text);
    }

    /// Treats these ASCII characters as white space, for input such as `3,"A","B","C"`.
    pub fn skip_punctuation(&mut self, marks: &str) {
        self.is_separator = separators(marks);
    }

    /// Reads a number within `range`.
    pub fn number<T>(&mut self, what: impl Display, range: RangeInclusive<T>) -> Result<T>
    where
        T: FromStr + PartialOrd + Display,
    {
        if let Some(number) = self.take_digit(&range) {
            return Ok(number);
        }
        self.parse(format_args!("{what} ({} to {})", range.start(), range.end()), |text| {
            let number = text.parse().or_else(|_| ascii_digits(text).parse());
            number.ok().filter(|number| range.contains(number))
        })
    }

    /// Reads a word without control characters, which is therefore safe to print.
    pub fn word(&mut self, what: impl Display) -> Result<String> {
        self.parse(what, |text| {
            let is_safe = text.len() <= LONGEST_WORD && !text.contains(char::is_control);
            is_safe.then(|| text.to_string())
        })
    }

    /// Reads a token, and refuses it if `meaning` gives `None`.
    pub fn parse<T>(
        &mut self,
        what: impl Display,
        meaning: impl Fn(&str) -> Option<T>,
    ) -> Result<T> {
        self.peek(&what)?;
        self.take(meaning).ok_or_else(|| self.unexpected(&what))
    }

    /// An error about the input, which names the line of the last token.
    pub fn error(&self, message: impl Display) -> Error {
        Error::Input(format!("line {}: {message}", self.line))
    }

    /// Ends the input here. A solution calls this when it has read its problem's closing line.
    pub fn close(&mut self) {
        (self.is_closed, self.has_ended) = (true, true);
    }

    /// How many bytes lie before the token that has not been taken yet.
    pub(crate) fn offset(&self) -> usize {
        self.consumed - self.token.len()
    }

    /// Whether the next read may have to wait for whoever writes the input.
    pub(crate) fn may_block(&self) -> bool {
        self.reader.buffer().iter().all(u8::is_ascii_whitespace)
    }

    /// Loads the next token without taking it. Gives false at the end of the input.
    pub(crate) fn peek(&mut self, what: &dyn Display) -> Result<bool> {
        if self.token.is_empty() {
            self.read_token(what)?;
        }
        Ok(!self.token.is_empty())
    }

    /// Takes the loaded token if it has a `meaning`.
    pub(crate) fn take<T>(&mut self, meaning: impl Fn(&str) -> Option<T>) -> Option<T> {
        let is_whole = |text: &&str| (1..=LONGEST_TOKEN).contains(&text.len());
        let value = str::from_utf8(&self.token).ok().filter(is_whole).and_then(meaning)?;
        self.token.clear();
        Some(value)
    }

    /// A short cut for the largest inputs, which are millions of single digits.
    fn take_digit<T: FromStr + PartialOrd>(&mut self, range: &RangeInclusive<T>) -> Option<T> {
        let &[gap @ (b' ' | b'\n'), digit @ b'0'..=b'9', b' ' | b'\n', ..] = self.reader.buffer()
        else {
            return None;
        };
        if !self.token.is_empty() || self.has_ended || self.is_separator[usize::from(digit)] {
            return None;
        }
        let text = &"0123456789"[usize::from(digit - b'0')..][..1];
        let number = text.parse().ok().filter(|number| range.contains(number))?;
        self.reader.consume(2);
        self.consumed += 2;
        self.line += u64::from(gap == b'\n');
        Some(number)
    }

    fn read_token(&mut self, what: &dyn Display) -> Result<()> {
        let mut is_complete = false;
        while !is_complete && !self.has_ended && self.token.len() <= LONGEST_TOKEN {
            if self.is_typed && self.token.is_empty() && self.reader.buffer().is_empty() {
                let prompt = self.prompt.map_or_else(|| format!("Enter {what}: "), String::from);
                let _ = io::stderr().write_all(prompt.as_bytes());
            }
            let unreadable = |cause| Error::Input(format!("cannot read: {cause}"));
            let bytes = self.reader.fill_buf().map_err(unreadable)?;
            let mut used = 0;
            self.has_ended = bytes.is_empty();
            for &byte in bytes {
                let is_separator = self.is_separator[usize::from(byte)];
                if byte == CTRL_Z || is_separator && !self.token.is_empty() {
                    (is_complete, self.has_ended) = (true, byte == CTRL_Z);
                    break;
                } else if is_separator {
                    self.line += u64::from(byte == b'\n');
                } else {
                    self.token.push(byte);
                }
                used += 1;
            }
            self.reader.consume(used);
            self.consumed += used;
        }
        Ok(())
    }

    fn unexpected(&self, what: &dyn Display) -> Error {
        let text = String::from_utf8_lossy(&self.token);
        let found = match text.char_indices().nth(LONGEST_QUOTE) {
            Some((cut, _)) => format!("{:?}...", &text[..cut]),
            None if text.is_empty() => "the end of the input".to_string(),
            None => format!("{text:?}"),
        };
        self.error(format_args!("expected {what}, found {found}"))
    }
}

fn separators(marks: &str) -> [bool; 256] {
    let mut is_separator = [false; 256];
    for byte in marks.bytes().chain(*b" \t\n\x0C\r") {
        is_separator[usize::from(byte)] = true;
    }
    is_separator
}
