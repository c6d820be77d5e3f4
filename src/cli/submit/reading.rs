//! The code that reads one case, in each language.

use super::listing::Generator;
use super::target::{PegType, Target};
use crate::rules::format::{Format, Token};
use hanoi::cases::Cases;

/// The variable that a token is read into.
fn variable(format: &Format, token: Token) -> &'static str {
    match token {
        Token::Label => "label",
        Token::Disks => "disks",
        Token::Name(peg) => format.role(peg),
    }
}

fn is_number(variable: &str) -> bool {
    matches!(variable, "disks" | "tests")
}

impl Generator<'_> {
    fn variables(&self) -> Vec<&'static str> {
        self.format.shape.tokens.iter().map(|&token| variable(self.format, token)).collect()
    }

    /// The variables that hold a name or a label, each once.
    pub(super) fn word_variables(&self) -> Vec<&'static str> {
        let mut words = Vec::new();
        for name in self.variables() {
            if !is_number(name) && !words.contains(&name) {
                words.push(name);
            }
        }
        words
    }

    /// Whether the closing `0` is read into a variable that holds text.
    pub(super) fn stops_at_word(&self) -> bool {
        let shape = &self.format.shape;
        shape.cases == Cases::UntilZero && shape.tokens[0] != Token::Disks
    }

    /// Statements, or in C and C++ a condition that holds if there is another case.
    pub(super) fn read_case(&self) -> String {
        let tokens = self.format.shape.tokens.iter().copied();
        let statements: Vec<_> = match self.target {
            Target::C => return self.c_reads(&self.variables()) + &self.is_not_closing(),
            Target::Cpp => {
                let variables = self.variables().join(" >> ");
                return format!("{} >> {variables}{}", self.cpp_stream(), self.is_not_closing());
            }
            Target::Rust => tokens.map(|token| self.rust_statement(token)).collect(),
            Target::Java => tokens.map(|token| self.java_statement(token)).collect(),
            Target::Python => tokens
                .enumerate()
                .flat_map(|(at, token)| self.python_statement(token, at))
                .collect(),
        };
        statements.join("\n")
    }

    pub(super) fn cpp_stream(&self) -> &'static str {
        if self.has_punctuation() {
            "words"
        } else {
            "cin"
        }
    }

    /// The end of a C or C++ condition, where a closing `0` ends the input.
    fn is_not_closing(&self) -> String {
        if self.format.shape.cases != Cases::UntilZero {
            return String::new();
        }
        match self.variables()[0] {
            "disks" => " && disks != 0".to_string(),
            word if self.target == Target::C => format!(" && strcmp({word}, \"0\") != 0"),
            word => format!(" && {word} != \"0\""),
        }
    }

    fn rust_statement(&self, token: Token) -> String {
        let name = variable(self.format, token);
        let meaning = self.format.meaning(token);
        match token {
            Token::Label => format!("input.word({meaning:?})?;"),
            Token::Disks => format!("let disks = input.number({meaning:?}, 0..=64)?;"),
            Token::Name(_) => format!("let {name} = &input.word({meaning:?})?;"),
        }
    }

    fn java_statement(&self, token: Token) -> String {
        let name = variable(self.format, token);
        match (token, self.peg_type()) {
            (Token::Label, _) => "in.next(); // a label".to_string(),
            (Token::Disks, _) => "int disks = in.nextInt();".to_string(),
            (Token::Name(_), PegType::Char) => format!("char {name} = in.next().charAt(0);"),
            (Token::Name(_), PegType::Text) => format!("String {name} = in.next();"),
        }
    }

    /// `at` is the token's place in its case. A label needs no statement if nothing has to skip it.
    fn python_statement(&self, token: Token, at: usize) -> Option<String> {
        let cases = self.format.shape.cases;
        // The loop over the cases has already taken their first word.
        let is_taken = at == 0 && matches!(cases, Cases::UntilEnd | Cases::UntilZero);
        let word = if cases == Cases::One {
            format!("words[{at}]")
        } else if is_taken {
            "word".to_string()
        } else {
            "next(words)".to_string()
        };
        match token {
            Token::Label if is_taken || cases == Cases::One => None,
            Token::Label => Some(format!("{word}  # a label")),
            Token::Disks => Some(format!("disks = int({word})")),
            Token::Name(_) => Some(format!("{} = {word}", variable(self.format, token))),
        }
    }

    /// A C condition that holds if a case cannot be read.
    pub(super) fn c_case_fails(&self) -> String {
        self.c_fails(&self.variables())
    }

    /// A C condition that holds if these variables cannot be read.
    pub(super) fn c_fails(&self, names: &[&str]) -> String {
        if self.has_punctuation() {
            format!("!({})", self.c_reads(names))
        } else {
            format!("{} != {}", self.scanf(names), names.len())
        }
    }

    fn c_reads(&self, names: &[&str]) -> String {
        if !self.has_punctuation() {
            return format!("{} == {}", self.scanf(names), names.len());
        }
        let call = |name: &&str| {
            if is_number(name) {
                format!("read_number(&{name})")
            } else {
                format!("read_word({name})")
            }
        };
        names.iter().map(call).collect::<Vec<_>>().join(" && ")
    }

    fn scanf(&self, names: &[&str]) -> String {
        let mut conversions = String::new();
        let mut places = Vec::new();
        for name in names {
            let (conversion, place) = match self.peg_type() {
                _ if is_number(name) => (" %d", format!("&{name}")),
                PegType::Char => (" %c", format!("&{name}")),
                PegType::Text => (" %256s", name.to_string()),
            };
            conversions += conversion;
            places.push(place);
        }
        // Only `%c` needs a space before it, to skip white space.
        if !conversions.starts_with(" %c") {
            conversions.remove(0);
        }
        format!("scanf(\"{conversions}\", {})", places.join(", "))
    }
}
