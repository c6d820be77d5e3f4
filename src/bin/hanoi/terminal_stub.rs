//! Stands in for the library's `terminal` in submissions: nobody types to a judge.

use std::fmt::Display;
use std::io::Read;

pub fn is_keyboard() -> bool {
    false
}

pub fn ask(_: Option<&str>, _: &dyn Display) {}

pub fn is_waiting_for_answer(_: &[u8]) -> bool {
    false
}

pub fn ascii_digits(text: &str) -> &str {
    text
}

pub fn decoded<'a>(reader: &'a mut dyn Read) -> Box<dyn Read + 'a> {
    Box::new(reader)
}
