//! Why a command could not do its job.

use crate::text::escaped;
use std::fmt::Display;
use std::io;
use std::path::Path;

#[derive(Debug)]
pub enum Trouble {
    Message(String),
    /// Standard output could not be written.
    Output(io::Error),
}

pub type Result<T> = std::result::Result<T, Trouble>;

impl Trouble {
    pub fn new(message: impl Display) -> Trouble {
        Trouble::Message(message.to_string())
    }

    /// For `map_err`: names the file that could not be read, written or so.
    pub fn with_file<'a>(verb: &'a str, path: &'a Path) -> impl Fn(io::Error) -> Trouble + 'a {
        move |cause| Trouble::new(format!("cannot {verb} {}: {cause}", path.display()))
    }

    /// One line, safe for a terminal whatever the user's text in it.
    pub fn line(&self) -> String {
        match self {
            Trouble::Message(message) => escaped(message),
            Trouble::Output(cause) => format!("cannot write the output: {cause}"),
        }
    }
}

impl From<hanoi::solution::Error> for Trouble {
    fn from(error: hanoi::solution::Error) -> Trouble {
        Trouble::new(error)
    }
}
