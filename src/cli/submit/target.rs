//! The languages in which we can generate a listing.

use crate::language::Language;

#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    Rust,
    C,
    Cpp,
    Java,
    Python,
}

impl Target {
    pub const ALL: [Target; 5] =
        [Target::Rust, Target::C, Target::Cpp, Target::Java, Target::Python];

    pub fn language(self) -> Language {
        match self {
            Target::Rust => Language::Rust,
            Target::C => Language::C,
            Target::Cpp => Language::Cpp,
            Target::Java => Language::Java,
            Target::Python => Language::Python,
        }
    }

    pub fn of(language: Language) -> Option<Target> {
        Target::ALL.into_iter().find(|target| target.language() == language)
    }
}

/// How a generated program holds the name of a peg.
#[derive(Clone, Copy, PartialEq)]
pub enum PegType {
    Char,
    Text,
}
