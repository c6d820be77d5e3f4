//! The terms on which a judge takes one language.

use super::units::Megabytes;
use crate::language::Language;

#[derive(Clone, Copy)]
pub struct Terms {
    pub language: Language,
    pub taken: Taken,
    /// The judge's newest version, where that is older than what most people have.
    pub version: Option<&'static str>,
    /// The editions of Rust that it offers, the newest first. Empty if we do not know them.
    pub editions: &'static [u32],
    /// `None` if we do not know it.
    pub allowance: Option<Allowance>,
    /// Where a function is submitted: the source text that the site puts before it.
    pub imports: &'static str,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Taken {
    Yes,
    No,
    Unknown,
}

/// The extra time and memory that a slower language gets.
#[derive(Clone, Copy, PartialEq)]
pub struct Allowance {
    pub time_factor: u32,
    pub extra_seconds: u32,
    pub memory_factor: u32,
    pub extra_memory: Megabytes,
    pub is_guess: bool,
}

pub const NOTHING: Allowance = Allowance {
    time_factor: 1,
    extra_seconds: 0,
    memory_factor: 1,
    extra_memory: Megabytes(0),
    is_guess: false,
};
pub const DOUBLE: Allowance = Allowance { time_factor: 2, memory_factor: 2, ..NOTHING };
pub const TRIPLE_TIME: Allowance = Allowance { time_factor: 3, ..NOTHING };
pub const GUESS: Allowance = Allowance { extra_seconds: 2, is_guess: true, ..NOTHING };
/// As on HUSTOJ, which many schools run.
pub const AT_SCHOOL: Allowance = Allowance { extra_memory: Megabytes(64), ..GUESS };

pub const fn takes(language: Language) -> Terms {
    Terms {
        language,
        taken: Taken::Yes,
        version: None,
        editions: &[],
        allowance: None,
        imports: "",
    }
}

pub const fn lacks(language: Language) -> Terms {
    Terms { taken: Taken::No, ..takes(language) }
}

impl Terms {
    /// For a language that a judge's list does not name.
    pub fn assumed(language: Language) -> Terms {
        let taken = if language.row().is_often_missing { Taken::Unknown } else { Taken::Yes };
        Terms { taken, ..takes(language) }
    }

    pub const fn up_to(self, version: &'static str) -> Terms {
        Terms { version: Some(version), ..self }
    }

    pub const fn in_editions(self, editions: &'static [u32]) -> Terms {
        Terms { editions, ..self }
    }

    pub const fn supplying(self, imports: &'static str) -> Terms {
        Terms { imports, ..self }
    }

    pub const fn with(self, allowance: Allowance) -> Terms {
        Terms { allowance: Some(allowance), ..self }
    }
}
