//! The library's `solution` module, cut down to what a judge needs.
//!
//! It is compiled only as a part of submissions, so it keeps to what rustc 1.48 accepts.

use std::fmt::{Arguments, Display};
use std::io::{self, BufRead, BufWriter, ErrorKind, Write};
use std::ops::RangeInclusive;
use std::str::FromStr;

pub type Error = io::Error;
pub type Result<T> = io::Result<T>;

// Reads standard input word by word.
#[derive(Default)]
pub struct Input {
    line: String,
    position: usize,
    has_ended: bool,
    punctuation: &'static str,
}

impl Input {
    fn read_line(&mut self) {
        // The last line's memory is used again, because an input can have a million lines.
        let mut bytes = std::mem::take(&mut self.line).into_bytes();
        bytes.clear();
        let length = io::stdin().lock().read_until(b'\n', &mut bytes).unwrap_or(0);
        // A file from Windows may start with a byte-order mark, and may end with Ctrl-Z.
        self.line = if bytes.is_ascii() {
            String::from_utf8(bytes).unwrap_or_default()
        } else {
            String::from_utf8_lossy(&bytes).replace('\u{feff}', " ")
        };
        let ctrl_z = self.line.find('\x1a');
        self.line.truncate(ctrl_z.unwrap_or(self.line.len()));
        self.has_ended = length == 0 || ctrl_z.is_some();
        for mark in self.punctuation.chars() {
            self.line = self.line.replace(mark, " ");
        }
        self.position = 0;
    }

    // The next word, without taking it. It is empty at the end of the input.
    pub fn peek(&mut self) -> &str {
        loop {
            let rest = &self.line.as_bytes()[self.position..];
            let gap = rest.iter().take_while(|byte| byte.is_ascii_whitespace()).count();
            let length = rest[gap..].iter().take_while(|byte| !byte.is_ascii_whitespace()).count();
            self.position += gap;
            if length > 0 || self.has_ended {
                return &self.line[self.position..self.position + length];
            }
            self.read_line();
        }
    }

    pub fn parse<T>(&mut self, what: impl Display, read: impl Fn(&str) -> Option<T>) -> Result<T> {
        let word = self.peek();
        let length = word.len();
        let message = match read(word) {
            _ if length == 0 => format!("expected {}, found the end of the input", what),
            None => format!("expected {}, found {:?}", what, word),
            Some(value) => {
                self.position += length;
                return Ok(value);
            }
        };
        Err(self.error(message))
    }

    pub fn number<T>(&mut self, what: impl Display, range: RangeInclusive<T>) -> Result<T>
    where
        T: FromStr + PartialOrd + Display,
    {
        let read = |word: &str| word.parse().ok().filter(|number| range.contains(number));
        self.parse(format_args!("{} ({} to {})", what, range.start(), range.end()), read)
    }

    pub fn word(&mut self, what: impl Display) -> Result<String> {
        self.parse(what, |word| Some(word.to_string()).filter(|_| !word.contains(char::is_control)))
    }

    pub fn error(&self, message: impl Display) -> Error {
        Error::new(ErrorKind::InvalidData, message.to_string())
    }

    pub fn close(&mut self) {
        self.position = self.line.len();
        self.has_ended = true;
    }

    pub fn skip_punctuation(&mut self, marks: &'static str) {
        self.punctuation = marks;
    }

    // A judge wants no prompt.
    pub fn prompt(&mut self, _: &str) {}
}

pub struct Output {
    pub writer: BufWriter<io::Stdout>,
}

impl Output {
    pub fn bytes(&mut self, bytes: &[u8]) -> Result<()> {
        self.writer.write_all(bytes)
    }

    pub fn write_fmt(&mut self, text: Arguments) -> Result<()> {
        self.writer.write_fmt(text)
    }
}

// Bad input gives one line on standard error, and exit code 2.
pub fn run(solve: impl FnOnce(&mut Input, &mut Output) -> Result<()>) {
    let mut out = Output { writer: BufWriter::with_capacity(1 << 20, io::stdout()) };
    let solved = solve(&mut Input::default(), &mut out);
    if let Err(error) = solved.and(out.writer.flush()) {
        if error.kind() != ErrorKind::BrokenPipe {
            eprintln!("error: {}", error);
            std::process::exit(if error.kind() == ErrorKind::InvalidData { 2 } else { 1 });
        }
    }
}
