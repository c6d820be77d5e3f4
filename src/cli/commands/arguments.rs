//! A command's arguments.

use crate::error::{Error, Result};
use std::collections::VecDeque;
use std::ffi::OsString;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

/// Options are taken out first, then the operands in order; `finish` refuses what is left.
pub struct Arguments {
    command: &'static str,
    words: VecDeque<OsString>,
    after_dashes: Option<Vec<OsString>>,
}

impl Arguments {
    pub fn new(command: &'static str, mut words: Vec<OsString>) -> Arguments {
        let dashes = words.iter().position(|word| word == "--");
        let after_dashes = dashes.map(|at| words.drain(at..).skip(1).collect());
        Arguments { command, words: words.into(), after_dashes }
    }

    pub fn flag(&mut self, name: &str) -> bool {
        let count = self.words.len();
        self.words.retain(|word| word != name);
        self.words.len() < count
    }

    /// `NAME VALUE` or `NAME=VALUE`.
    pub fn option(&mut self, name: &str) -> Result<Option<OsString>> {
        for at in 0..self.words.len() {
            let rest = self.words[at].to_str().and_then(|word| word.strip_prefix(name));
            if rest == Some("") {
                self.words.remove(at);
                let value = self.words.remove(at);
                return value.map(Some).ok_or_else(|| self.misuse(format!("{name} needs a value")));
            }
            if let Some(value) = rest.and_then(|rest| rest.strip_prefix('=')).map(OsString::from) {
                self.words.remove(at);
                return Ok(Some(value));
            }
        }
        Ok(None)
    }

    /// An option whose value is a number. `what` names it in the error.
    pub fn number<T>(
        &mut self,
        name: &str,
        what: &str,
        range: RangeInclusive<T>,
    ) -> Result<Option<T>>
    where
        T: FromStr + PartialOrd + Display,
    {
        self.option(name)?.map(|word| number(what, &word, range)).transpose()
    }

    /// What follows `--`, untouched.
    pub fn after_dashes(&mut self) -> Option<Vec<OsString>> {
        self.after_dashes.take()
    }

    pub fn optional_operand(&mut self) -> Result<Option<OsString>> {
        match self.words.pop_front() {
            Some(word) if is_option(&word) => Err(self.unexpected(&word)),
            Some(word) => Ok(Some(word)),
            None => Ok(self.after_dashes.as_mut().filter(|w| !w.is_empty()).map(|w| w.remove(0))),
        }
    }

    pub fn operand(&mut self, name: &str) -> Result<OsString> {
        self.optional_operand()?.ok_or_else(|| self.misuse(format!("{name} is missing")))
    }

    pub fn finish(mut self) -> Result<()> {
        self.optional_operand()?.map_or(Ok(()), |word| Err(self.unexpected(&word)))
    }

    pub fn misuse(&self, message: impl Display) -> Error {
        Error::new(format!("{message}; see `hanoi {} --help`", self.command))
    }

    fn unexpected(&self, word: &OsString) -> Error {
        self.misuse(format!("unexpected argument {word:?}"))
    }
}

/// `-` is standard input, and `-1` is a number to be refused as one.
fn is_option(word: &OsString) -> bool {
    matches!(word.as_encoded_bytes(), [b'-', next, ..] if !next.is_ascii_digit())
}

pub fn number<T>(name: &str, word: &OsString, range: RangeInclusive<T>) -> Result<T>
where
    T: FromStr + PartialOrd + Display,
{
    let parsed = word.to_str().and_then(|word| word.parse().ok()).filter(|n| range.contains(n));
    let (least, most) = (range.start(), range.end());
    parsed.ok_or_else(|| Error::new(format!("expected {name} ({least} to {most}), found {word:?}")))
}
