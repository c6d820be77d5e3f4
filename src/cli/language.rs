//! The programming languages that we know.

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    Rust,
    C,
    Cpp,
    Java,
    Python,
}

impl Language {
    pub const ALL: [Language; 5] =
        [Language::Rust, Language::C, Language::Cpp, Language::Java, Language::Python];

    /// Its word after `--lang`.
    pub fn word(self) -> &'static str {
        ["rust", "c", "cpp", "java", "python"][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["Rust", "C", "C++", "Java", "Python"][self as usize]
    }

    pub fn extension(self) -> &'static str {
        ["rs", "c", "cpp", "java", "py"][self as usize]
    }

    pub fn is_c_or_cpp(self) -> bool {
        matches!(self, Language::C | Language::Cpp)
    }

    /// The extension must be in lower case.
    pub fn of_extension(extension: &str) -> Option<Language> {
        match extension {
            "cc" | "cxx" | "c++" => Some(Language::Cpp),
            _ => Language::ALL.into_iter().find(|language| language.extension() == extension),
        }
    }
}
