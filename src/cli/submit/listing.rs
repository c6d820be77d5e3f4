//! Generates a plain listing's submission. Each language has a file in `skeletons/`, and this
//! module has the values of their flags and holes.

use super::literals::{escaped, literal};
use super::printing::{print, variable, with_doubled_braces, Scope};
use super::{reading, skeleton};
use crate::catalog::facts::Facts;
use crate::language::Language;
use crate::rules::format::{Format, Naming};
use hanoi::cases::Cases;
use hanoi::internal::template::{parse, Field, Piece, NO_PADDING};
use hanoi::tower::Peg;

/// Up to this many disks, the textbook function is fast enough in every language.
const MOST_DISKS_WITHOUT_CACHE: u32 = 16;

pub struct Generator<'a> {
    pub language: Language,
    pub format: &'a Format,
    pub facts: &'a Facts,
    /// The judge's bound, if we know it.
    pub most_disks: Option<u32>,
}

impl Generator<'_> {
    pub fn generate(&self) -> String {
        let skeleton = match self.language {
            Language::Rust => include_str!("skeletons/listing.rs.in"),
            Language::C => include_str!("skeletons/listing.c.in"),
            Language::Cpp => include_str!("skeletons/listing.cpp.in"),
            Language::Java => include_str!("skeletons/listing.java.in"),
            Language::Python => include_str!("skeletons/listing.py.in"),
        };
        skeleton::fill(skeleton, |name| self.flag(name), |name| self.hole(name))
    }

    fn flag(&self, name: &str) -> bool {
        let format = self.format;
        let shape = &format.shape;
        match name {
            // The input.
            "one_case" => shape.cases == Cases::One,
            "counted" => shape.cases == Cases::Counted,
            "until_end" => shape.cases == Cases::UntilEnd,
            "until_zero" => shape.cases == Cases::UntilZero,
            "punctuation" => !shape.punctuation.is_empty(),
            "picked" => shape.naming() == Naming::Picked,
            "compares_words" => shape.naming() == Naming::Picked || reading::stops_at_word(format),
            // The output.
            "count" => format.is_count(),
            "numbered" => format.is_numbered(),
            "total" => self.prints(Field::Total),
            "counts_moves" => format.is_numbered() || self.prints(Field::Total),
            "restarts_steps" => format.is_numbered() && shape.cases != Cases::One,
            "separator" => !format.separator.is_empty(),
            "between" => !format.between.is_empty(),
            "numbers_cases" => self.numbers_cases(),
            "padded" => format.fields().any(|(_, padding)| padding != NO_PADDING),
            "utf8" => !self.is_ascii(),
            // The function that is called, and what it needs.
            "cache" => self.has_cache(),
            "textbook" => !self.has_cache() && !format.is_count(),
            "string_io" => self.has_cache() || !self.is_ascii(),
            "string_streams" => self.has_cache() || !shape.punctuation.is_empty(),
            _ => panic!("a skeleton has the unknown flag {name}"),
        }
    }

    fn hole(&self, name: &str) -> Option<String> {
        let Generator { language, format, facts, .. } = *self;
        let outside = if format.is_count() { Scope::Count } else { Scope::Case };
        Some(match name {
            "title" => self.title(),
            "ascii_title" if self.title().is_ascii() => self.title(),
            // Some judges read C and Java as GBK.
            "ascii_title" => format!("{} {}", facts.judge.name, facts.id),
            "link" if facts.url.is_empty() => return None,
            "link" => facts.url.to_string(),
            "idea" => self.idea().to_string(),

            "read" => reading::read(language, format),
            "read_fails" => reading::c_case_fails(format),
            "read_tests_fails" => reading::c_fails(format, &["tests"]),
            "declarations" => self.declarations(),
            "cases" => format!("{:?}", format.shape.cases),
            "marks" => literal(language, &format.shape.punctuation),
            "delimiter" => literal(language, &format!("[\\s{}]+", self.marks_in_regex())),
            "word_pattern" => literal(language, &format!("[^\\s{}]+", self.marks_in_regex())),
            "scanf_set" => self.scanf_set(),

            "before" => print(language, &format.before, outside)?,
            "move" => print(language, &format.line, Scope::Move)?,
            "separator" => print(language, &format.separator, Scope::Move)?,
            "after" => print(language, &format.after, outside)?,
            "between" => print(language, &with_doubled_braces(&format.between), outside)?,

            "pegs" => self.pegs().join(", "),
            "peg_names" => format.pegs.clone().map(|name| literal(language, &name)).join(", "),
            "parameters" => {
                self.extras().iter().flat_map(|extra| [", ", &extra.declared]).collect()
            }
            "arguments" => self.extras().iter().flat_map(|extra| [", ", extra.name]).collect(),
            _ => panic!("a skeleton has the unknown hole {name}"),
        })
    }

    fn title(&self) -> String {
        if self.facts.title.is_empty() {
            "Tower of Hanoi, in the format of a judge's samples".to_string()
        } else {
            self.facts.heading()
        }
    }

    fn idea(&self) -> &'static str {
        if self.format.is_count() {
            "The smaller disks travel twice and the largest once, so f(n) = 2 f(n-1) + 1 = 2^n - 1."
        } else {
            "Carry n - 1 disks to the spare peg, move the largest, and carry the n - 1 onto it."
        }
    }

    fn prints(&self, wanted: Field) -> bool {
        self.format.fields().any(|(field, _)| field == wanted)
    }

    fn numbers_cases(&self) -> bool {
        self.prints(Field::Case) || !self.format.between.is_empty()
    }

    fn is_ascii(&self) -> bool {
        let Format { before, line, separator, after, between, pegs, .. } = self.format;
        [before, line, separator, after, between]
            .into_iter()
            .chain(pegs)
            .all(|text| text.is_ascii())
    }

    /// Step numbers never repeat, so their text cannot be cached. C89 cannot print into a string
    /// that grows, and its `printf` is fast enough.
    fn has_cache(&self) -> bool {
        let can_be_tall = self.most_disks.map_or(true, |most| most > MOST_DISKS_WITHOUT_CACHE);
        let repeats = !self.format.is_count() && !self.format.is_numbered();
        can_be_tall && repeats && self.language != Language::C
    }

    /// The start, the goal and the spare: literals if they are fixed, and otherwise variables.
    fn pegs(&self) -> [String; 3] {
        let format = self.format;
        [Peg::A, format.goal, Peg::A.third(format.goal)].map(|peg| match format.shape.naming() {
            Naming::Fixed => literal(self.language, &format.pegs[peg as usize]),
            _ => format.role(peg).to_string(),
        })
    }

    /// The variables at the start of `main`, in C and C++.
    fn declarations(&self) -> String {
        let (format, is_c) = (self.format, self.language == Language::C);
        let is_counted = format.shape.cases == Cases::Counted;
        let mut numbers = vec!["disks"];
        if is_counted {
            numbers.push("tests");
        }
        if is_c && (is_counted || self.numbers_cases()) {
            numbers.push("test");
        }
        if is_c && self.prints(Field::Total) && !format.is_count() {
            numbers.push("total");
        }
        let mut text = format!("int {};", numbers.join(", "));
        if is_c && format.is_count() {
            text += "\nunsigned long long total;";
        }
        let words = reading::word_variables(format);
        if is_c && !words.is_empty() {
            text += &format!("\nchar {}[257];", words.join("[257], "));
        } else if !words.is_empty() {
            text += &format!("\nstring {};", words.join(", "));
        }
        text
    }

    fn marks_in_regex(&self) -> String {
        self.format.shape.punctuation.chars().flat_map(|mark| ['\\', mark]).collect()
    }

    fn scanf_set(&self) -> String {
        let marks = &self.format.shape.punctuation;
        // In a set, `]` must come first.
        let bracket = if marks.contains(']') { "]" } else { "" };
        escaped(Language::C, &format!("{bracket}{} \t\r\n", marks.replace(']', "")))
    }

    /// What `carry` needs besides its pegs, because its moves print it.
    fn extras(&self) -> Vec<Parameter> {
        let (language, format) = (self.language, self.format);
        let pieces = [parse(&format.line), parse(&format.separator)].concat();
        let mut extras = Vec::new();
        for wanted in [Field::Disks, Field::Total, Field::Case] {
            if pieces
                .iter()
                .any(|piece| matches!(piece, Piece::Field(field, _) if *field == wanted))
            {
                let name = variable(language, wanted, Scope::Move);
                let declared = match (language, wanted) {
                    (Language::Rust, Field::Disks) => format!("{name}: u32"),
                    (Language::Rust, Field::Total) => format!("{name}: u128"),
                    (Language::Rust, _) => format!("{name}: u64"),
                    (Language::C, _) => format!("int {name}"),
                    (Language::Cpp, _) => format!("long long {name}"),
                    (Language::Java, _) => format!("long {name}"),
                    (Language::Python, _) => format!("{name}: int"),
                };
                extras.push(Parameter { name, declared });
            }
        }
        // The other languages count the steps in a global variable.
        match language {
            Language::Rust if format.is_numbered() => {
                extras.push(Parameter { name: "step", declared: "step: &mut u64".into() })
            }
            Language::Python if format.is_numbered() => {
                extras.push(Parameter { name: "steps", declared: "steps: Iterator[int]".into() })
            }
            _ => {}
        }
        extras
    }
}

struct Parameter {
    name: &'static str,
    /// With its type.
    declared: String,
}
