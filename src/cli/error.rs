//! Why a command could not do its job.

use crate::text::escaped;
use std::fmt::Display;
use std::io;
use std::path::Path;

#[derive(Debug)]
pub enum Error {
    Message(String),
    /// Standard output could not be written.
    Output(io::Error),
}

pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    pub fn new(message: impl Display) -> Error {
        Error::Message(message.to_string())
    }

    /// For `map_err`: names the file that could not be read or written.
    pub fn with_file<'a>(verb: &'a str, path: &'a Path) -> impl Fn(io::Error) -> Error + 'a {
        move |cause| Error::new(format!("cannot {verb} {}: {cause}", path.display()))
    }

    /// One line, safe for a terminal whatever the user's text in it.
    pub fn line(&self) -> String {
        match self {
            Error::Message(message) => escaped(message),
            Error::Output(cause) => format!("cannot write the output: {cause}"),
        }
    }
}

impl From<hanoi::solution::Error> for Error {
    fn from(error: hanoi::solution::Error) -> Error {
        Error::new(error)
    }
}
