//! The code that reads the input, in each language.

use super::listing::Generator;
use super::literals::{escaped, literal};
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
            Target::Rust => {
                tokens.enumerate().flat_map(|(at, token)| self.rust_statement(token, at)).collect()
            }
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

    /// Whether the loop over the cases takes the word at this place in a case.
    fn is_taken_by_loop(&self, at: usize) -> bool {
        at == 0 && matches!(self.format.shape.cases, Cases::UntilEnd | Cases::UntilZero)
    }

    /// The name for the word that the loop over the cases takes, in Rust and Python.
    pub(super) fn loop_variable(&self) -> &'static str {
        let shape = &self.format.shape;
        if shape.tokens[0] == Token::Label && shape.cases == Cases::UntilEnd {
            "_label"
        } else {
            "word"
        }
    }

    /// Whether each word of the input is a whole case.
    pub(super) fn loops_over_words(&self) -> bool {
        self.is_taken_by_loop(0) && self.format.shape.tokens.len() == 1
    }

    /// A Rust expression for an iterator over the input's words.
    pub(super) fn rust_words(&self) -> &'static str {
        if self.has_punctuation() {
            "text.split(is_gap).filter(|word| !word.is_empty())"
        } else {
            "text.split_whitespace()"
        }
    }

    /// The start of the Rust loop over the cases.
    pub(super) fn rust_loop(&self) -> String {
        let shape = &self.format.shape;
        let is_numbered = self.numbers_cases();
        if shape.cases == Cases::Counted {
            let test = if is_numbered { "test" } else { "_" };
            let tests = "let tests: u64 = words.next().unwrap().parse().unwrap();";
            return format!("{tests}\nfor {test} in 1..=tests {{");
        }
        let word = self.loop_variable();
        match (self.loops_over_words(), is_numbered) {
            (true, true) => "for (test, word) in (1..).zip(words) {".to_string(),
            (true, false) => "for word in words {".to_string(),
            (false, true) => {
                format!(
                    "let mut test = 0;\nwhile let Some({word}) = words.next() {{\n    test += 1;"
                )
            }
            (false, false) => format!("while let Some({word}) = words.next() {{"),
        }
    }

    fn rust_statement(&self, token: Token, at: usize) -> Option<String> {
        let name = variable(self.format, token);
        let word = if self.is_taken_by_loop(at) { "word" } else { "words.next().unwrap()" };
        Some(match (token, self.peg_type()) {
            (Token::Label, _) if self.is_taken_by_loop(at) => return None,
            (Token::Label, _) => "words.next(); // a label".to_string(),
            (Token::Disks, _) => format!("let disks: u32 = {word}.parse().unwrap();"),
            (Token::Name(_), PegType::Char) => {
                format!("let {name}: char = {word}.parse().unwrap();")
            }
            (Token::Name(_), PegType::Text) => format!("let {name} = {word};"),
        })
    }

    /// What separates words, as the inside of a set in a regular expression.
    pub(super) fn gaps_in_regex(&self) -> String {
        let shape = &self.format.shape;
        // Of the marks that we skip, only these have a meaning in a set.
        let marks = shape.punctuation.replace('[', "\\[").replace(']', "\\]");
        let ctrl_z = if shape.cases == Cases::UntilEnd { "\\x1a" } else { "" };
        format!("\\s{marks}{ctrl_z}")
    }

    /// A Python expression for the list of the input's words.
    pub(super) fn python_words(&self) -> String {
        let text = if self.is_one_line() { "input()" } else { "sys.stdin.read()" };
        if self.has_punctuation() {
            let pattern = literal(Target::Python, &format!("[^{}]+", self.gaps_in_regex()));
            format!("re.findall({pattern}, {text})")
        } else if self.format.shape.cases == Cases::UntilEnd {
            format!("{text}.replace(\"\\x1a\", \"\").split()")
        } else {
            format!("{text}.split()")
        }
    }

    pub(super) fn scanf_set(&self) -> String {
        let marks = &self.format.shape.punctuation;
        // In a set, `]` must come first.
        let bracket = if marks.contains(']') { "]" } else { "" };
        escaped(Target::C, &format!("{bracket}{} \t\r\n", marks.replace(']', "")))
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
        let is_taken = self.is_taken_by_loop(at);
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
