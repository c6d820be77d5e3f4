//! Why a solution stops before its answer is complete.

use std::{fmt, io};

/// Why a solution stopped.
#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    /// The input is not what the problem takes. The text is one line, safe to show.
    Input(String),
    /// The answer could not be written.
    Output(io::Error),
}

/// The result of a step that reads the input or writes the answer.
pub type Result<T> = std::result::Result<T, Error>;

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Error::Input(message) => f.write_str(message),
            Error::Output(cause) => write!(f, "cannot write the output: {}", cause),
        }
    }
}

impl std::error::Error for Error {}

/// [`Input`](crate::solution::Input) gives its own errors, so this one is from a write.
impl From<io::Error> for Error {
    fn from(cause: io::Error) -> Error {
        Error::Output(cause)
    }
}
