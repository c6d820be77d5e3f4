//! Generates a plain listing's submission. Each language has a file in `skeletons/`, and this
//! module has the values of their flags and holes.

use super::literals::{char_literal, literal};
use super::printing::{print, with_doubled_braces, Scope};
use super::skeleton;
use super::target::{PegType, Target};
use crate::catalog::Problem;
use crate::rules::format::{Format, Naming};
use hanoi::cases::Cases;
use hanoi::internal::template::{Field, NO_PADDING};
use hanoi::tower::Peg;

/// Up to this many disks, the Rust is too quick for a cache to matter.
const MOST_DISKS_WITHOUT_CACHE: u32 = 16;

const COUNT_IDEA: &str =
    "The smaller disks travel twice and the largest once, so f(n) = 2 f(n-1) + 1 = 2^n - 1.";
const LISTING_IDEA: &str = "\
The largest disk can move only while all the others wait on the spare peg. Carrying those n - 1
disks is the same puzzle, one disk smaller, so the function calls itself.";

pub struct Generator<'a> {
    pub target: Target,
    pub format: &'a Format,
    pub problem: &'a Problem,
}

impl Generator<'_> {
    pub fn generate(&self) -> String {
        let skeleton = match self.target {
            Target::Rust => include_str!("skeletons/listing.rs.in"),
            Target::C => include_str!("skeletons/listing.c.in"),
            Target::Cpp => include_str!("skeletons/listing.cpp.in"),
            Target::Java => include_str!("skeletons/listing.java.in"),
            Target::Python => include_str!("skeletons/listing.py.in"),
        };
        skeleton::fill(skeleton, |name| self.flag(name), |name| self.hole(name))
    }

    fn flag(&self, name: &str) -> bool {
        let format = self.format;
        let shape = &format.shape;
        let is_picked = shape.naming() == Naming::Picked;
        let has_text_pegs = self.peg_type() == PegType::Text;
        match name {
            // The input.
            "one_case" => shape.cases == Cases::One,
            "counted" => shape.cases == Cases::Counted,
            "until_end" => shape.cases == Cases::UntilEnd,
            "loops_over_words" => self.loops_over_words(),
            "until_zero" => shape.cases == Cases::UntilZero,
            "one_number" => self.is_one_number(),
            "one_line" => self.is_one_line(),
            "has_delimiter" => self.has_punctuation() || shape.cases == Cases::UntilEnd,
            "takes_next_word" => {
                shape.cases == Cases::Counted || shape.cases != Cases::One && shape.tokens.len() > 1
            }
            "punctuation" => self.has_punctuation(),
            "picked" => is_picked,
            "picked_char" => is_picked && !has_text_pegs,
            "picked_text" => is_picked && has_text_pegs,
            "compares_words" => is_picked && has_text_pegs || self.stops_at_word(),
            "strings" => has_text_pegs || self.has_punctuation(),
            // The output.
            "count" => format.is_count(),
            "numbered" => format.is_numbered(),
            "total" => self.prints(Field::Total),
            "restarts_steps" => format.is_numbered() && shape.cases != Cases::One,
            "separator" => !format.separator.is_empty(),
            "between" => !format.between.is_empty(),
            "numbers_cases" => self.numbers_cases(),
            "padded" => format.fields().any(|(_, padding)| padding != NO_PADDING),
            "utf8" => !self.is_ascii(),
            // The function that the Rust calls.
            "cache" => self.has_cache(),
            "textbook" => !self.has_cache() && !format.is_count(),
            _ => panic!("a skeleton has the unknown flag {name}"),
        }
    }

    fn hole(&self, name: &str) -> Option<String> {
        let Generator { target, format, problem } = *self;
        let facts = &problem.facts;
        let outside = if format.is_count() { Scope::Count } else { Scope::Case };
        let print = |template: &str, scope| print(target, self.peg_type(), template, scope);
        Some(match name {
            "title" => self.title(),
            "ascii_title" if self.title().is_ascii() => self.title(),
            // Some judges read C and Java as GBK.
            "ascii_title" => format!("{} {}", facts.judge.name, facts.id),
            "link" if facts.url.is_empty() => return None,
            "link" => facts.url.to_string(),
            "idea" => self.idea(),

            "read" => self.read_case(),
            "read_fails" => self.c_case_fails(),
            "read_tests_fails" => self.c_fails(&["tests"]),
            "stream" => self.cpp_stream().to_string(),
            "has_case" if format.shape.cases == Cases::UntilEnd => "in.hasNext()".to_string(),
            "has_case" => "in.hasNext() && !in.hasNext(\"0\")".to_string(),
            "declarations" => self.declarations(),
            "marks" => literal(target, &format.shape.punctuation),
            "delimiter" => literal(target, &format!("[{}]+", self.gaps_in_regex())),
            "words" => self.python_words(),
            "word" => self.loop_variable().to_string(),
            "rust_words" => self.rust_words().to_string(),
            "rust_loop" => self.rust_loop(),
            "scanf_set" => self.scanf_set(),
            "charset" if self.is_ascii() => String::new(),
            "charset" => ", \"UTF-8\"".to_string(),

            "before" => print(&format.before, outside)?,
            "move" => print(&format.line, Scope::Move)?,
            "separator" => print(&format.separator, Scope::Move)?,
            "after" => print(&format.after, outside)?,
            "between" => print(&with_doubled_braces(&format.between), outside)?,

            "peg_parameters" => self.peg_parameters().join(", "),
            "rust_signature" => self.rust_signature(),
            "pegs" => self.pegs().join(", "),
            "roles" => self.roles(),
            "peg_names" => format.pegs.clone().map(|name| self.peg_literal(&name)).join(", "),
            "peg_sum" => format.pegs.clone().map(|name| self.peg_literal(&name)).join(" + "),
            "parameters" => {
                self.extras().iter().flat_map(|extra| [", ", &extra.declared]).collect()
            }
            "arguments" => self.extras().iter().flat_map(|extra| [", ", extra.name]).collect(),
            "first_arguments" => self.hole("arguments")?.replace("step", "&mut step"),
            _ => panic!("a skeleton has the unknown hole {name}"),
        })
    }

    fn title(&self) -> String {
        let facts = &self.problem.facts;
        if facts.title.is_empty() {
            "Tower of Hanoi, in the format of a judge's samples".to_string()
        } else {
            facts.heading()
        }
    }

    /// Each line after the first starts with the language's mark for a comment.
    fn idea(&self) -> String {
        let idea = if self.format.is_count() { COUNT_IDEA } else { LISTING_IDEA };
        let line_break = match self.target {
            // The skeleton's line starts with a space, which the further lines get too.
            Target::C => "\n* ",
            Target::Rust | Target::Cpp | Target::Java => "\n// ",
            Target::Python => "\n# ",
        };
        idea.replace('\n', line_break)
    }

    fn prints(&self, wanted: Field) -> bool {
        self.format.fields().any(|(field, _)| field == wanted)
    }

    pub(super) fn numbers_cases(&self) -> bool {
        self.prints(Field::Case) || !self.format.between.is_empty()
    }

    pub(super) fn has_punctuation(&self) -> bool {
        !self.format.shape.punctuation.is_empty()
    }

    fn is_one_number(&self) -> bool {
        let shape = &self.format.shape;
        shape.cases == Cases::One && shape.tokens.len() == 1 && !self.has_punctuation()
    }

    pub(super) fn is_one_line(&self) -> bool {
        let mut inputs = self.problem.samples.iter().map(|sample| sample.input.trim());
        self.format.shape.cases == Cases::One && inputs.all(|input| !input.contains('\n'))
    }

    fn is_ascii(&self) -> bool {
        let Format { before, line, separator, after, between, pegs, .. } = self.format;
        let inputs = self.problem.samples.iter().map(|sample| &sample.input);
        let mut texts =
            [before, line, separator, after, between].into_iter().chain(pegs).chain(inputs);
        texts.all(|text| text.is_ascii())
    }

    /// Only for a real judge's tall towers. Step numbers never repeat, so they cannot be cached.
    fn has_cache(&self) -> bool {
        let Generator { format, problem, .. } = self;
        problem.facts.is_on_a_judge()
            && problem.plan().largest > MOST_DISKS_WITHOUT_CACHE
            && !format.is_numbered()
            && self.peg_type() == PegType::Char
    }

    pub(super) fn peg_type(&self) -> PegType {
        let Format { shape, pegs, .. } = self.format;
        let are_short = pegs.iter().all(|name| char_literal(name).is_some());
        let fits_char = match shape.naming() {
            Naming::Fixed => are_short,
            // A label and a closing `0` are read as words.
            Naming::Picked => are_short && !self.has_punctuation() && !self.stops_at_word(),
            Naming::Given => shape.has_short_names,
        };
        match self.target {
            Target::C | Target::Cpp | Target::Java | Target::Rust if fits_char => PegType::Char,
            Target::C | Target::Cpp | Target::Java | Target::Rust | Target::Python => PegType::Text,
        }
    }

    fn peg_literal(&self, name: &str) -> String {
        let as_char = char_literal(name).filter(|_| self.peg_type() == PegType::Char);
        as_char.unwrap_or_else(|| literal(self.target, name))
    }

    /// The start, the goal and the spare: literals if they are fixed, and otherwise variables.
    fn pegs(&self) -> [String; 3] {
        let format = self.format;
        [Peg::A, format.goal, Peg::A.third(format.goal)].map(|peg| match format.shape.naming() {
            Naming::Fixed => self.peg_literal(&format.pegs[peg as usize]),
            Naming::Picked | Naming::Given => format.role(peg).to_string(),
        })
    }

    /// A comment for a call whose pegs are literals, and so do not show their roles.
    fn roles(&self) -> String {
        let roles = "the start, the goal and the spare peg";
        match self.target {
            _ if self.format.shape.naming() != Naming::Fixed => String::new(),
            Target::C => format!(" /* {roles} */"),
            Target::Rust | Target::Cpp | Target::Java => format!(" // {roles}"),
            Target::Python => format!("  # {roles}"),
        }
    }

    /// The variables at the start of `main`, in C and C++.
    fn declarations(&self) -> String {
        let format = self.format;
        let is_c = self.target == Target::C;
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
        let mut words = self.word_variables();
        let has_chars = self.peg_type() == PegType::Char && format.shape.naming() != Naming::Fixed;
        if has_chars {
            words.extend((format.shape.naming() == Naming::Picked).then_some("spare"));
            text += &format!("\nchar {};", words.join(", "));
        } else if is_c && !words.is_empty() {
            text += &format!("\nchar {}[257];", words.join("[257], "));
        } else if !words.is_empty() {
            text += &format!("\nstring {};", words.join(", "));
        }
        text
    }
}
