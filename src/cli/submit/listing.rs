//! What the generators for all five languages share.
//!
//! A sample's text enters a program only inside a string literal, and never in a comment.

use crate::catalog::facts::Facts;
use crate::catalog::format::{Format, Naming, Value};
use crate::text::is_hidden;
use hanoi::cases::Cases;
use hanoi::internal::template::{parse, Field, Padding, Piece};
use hanoi::tower::Peg;

pub const IDEA: &str =
    "Carries n disks: n - 1 to the spare peg, the largest to the target, and the n - 1 onto it.";
pub const LOOP_IDEA: [&str; 2] = [
    "Move k takes the disk at the lowest 1 bit of k, and the bits above count its earlier moves.",
    "Each disk goes round the pegs in one direction, and the directions alternate.",
];

pub struct Program<'a> {
    pub format: &'a Format,
    pub facts: &'a Facts,
    pub cases: Cases,
    pub naming: Naming,
}

impl<'a> Program<'a> {
    pub fn new(format: &'a Format, facts: &'a Facts) -> Self {
        Program { format, facts, cases: format.shape.cases, naming: format.shape.naming() }
    }

    /// In ASCII, because some judges do not read UTF-8.
    pub fn heading(&self) -> String {
        match (self.facts.url, self.facts.title) {
            ("", "") => "Tower of Hanoi, in the format of a judge's samples.".to_string(),
            ("", _) => format!("Tower of Hanoi: {}.", self.facts.summary),
            (url, _) => format!("{} {}: {url}", self.facts.judge.name, self.facts.id),
        }
    }

    pub fn prints(&self, wanted: Field) -> bool {
        self.format.fields().any(|(field, _)| field == wanted)
    }

    /// Whether the program needs the number of the case.
    pub fn counts_cases(&self) -> bool {
        self.prints(Field::Case) || !self.format.between.is_empty()
    }

    /// The values of the whole case that moves print too.
    pub fn case_fields_in_moves(&self) -> Vec<Field> {
        let pieces = [parse(&self.format.line), parse(&self.format.separator)].concat();
        let shows = |wanted: &Field| {
            pieces.iter().any(|piece| matches!(piece, Piece::Field(field, _) if field == wanted))
        };
        [Field::Disks, Field::Total, Field::Case].into_iter().filter(shows).collect()
    }

    /// The variable for each value of a case, in their order. A label has none.
    pub fn variables(&self) -> impl Iterator<Item = Option<&'static str>> + '_ {
        self.format.shape.values.iter().map(|&value| match value {
            Value::Label => None,
            Value::Disks => Some("disks"),
            Value::Name(peg) => Some(self.format.role(peg)),
        })
    }

    /// The start, the goal and the spare: literals if they are fixed, and otherwise variables.
    pub fn pegs(&self, literal: impl Fn(&str) -> String) -> [String; 3] {
        [Peg::A, self.format.goal, Peg::A.third(self.format.goal)].map(|peg| match self.naming {
            Naming::Fixed => literal(&self.format.pegs[peg as usize]),
            _ => self.format.role(peg).to_string(),
        })
    }

    /// The error for a bad input.
    pub fn expected(&self, most_disks: u32) -> String {
        match self.naming {
            _ if self.format.is_count() => "n must be 0 to 64; for more, see luogu-p1760".into(),
            Naming::Fixed => format!("expected the number of disks (0 to {most_disks})"),
            Naming::Picked => format!("expected n (0 to {most_disks}) and two different pegs"),
            Naming::Given => format!("expected n (0 to {most_disks}) and three peg names"),
        }
    }
}

/// The variable that holds a field. `pegs` are those for its source, target and spare.
pub fn variable(field: Field, pegs: [&'static str; 3]) -> &'static str {
    match field {
        Field::Step => "step",
        Field::Disk => "n",
        Field::From => pegs[0],
        Field::To => pegs[1],
        Field::Spare => pegs[2],
        Field::Disks => "disks",
        Field::Total => "total",
        Field::Case => "test",
    }
}

pub const IN_MOVE: [&str; 3] = ["from", "to", "spare"];
pub const IN_FRAME: [&str; 3] = ["start", "goal", "spare"];

pub fn is_peg(field: Field) -> bool {
    matches!(field, Field::From | Field::To | Field::Spare)
}

/// A padding as `printf` spells it.
pub fn printf_flags(padding: Padding) -> String {
    padding.suffix().replace(':', "").replace('<', "-")
}

/// The inside of a string literal. `hidden` spells a control character or an invisible one.
pub fn escape(text: &str, hidden: impl Fn(char) -> String) -> String {
    let spell = |c| match c {
        '"' | '\\' | '\n' | '\t' => c.escape_default().to_string(),
        _ if is_hidden(c) => hidden(c),
        _ => c.to_string(),
    };
    text.chars().map(spell).collect()
}

/// Source code under construction. Lines are indented by their braces.
#[derive(Default)]
pub struct Code {
    pub text: String,
    /// Python has no braces, so its generator sets this itself.
    pub depth: usize,
}

impl Code {
    /// Adds one line, or several with line breaks between them.
    pub fn add(&mut self, lines: impl AsRef<str>) {
        for line in lines.as_ref().split('\n') {
            self.depth -= usize::from(line.starts_with('}'));
            self.text += &"    ".repeat(if line.is_empty() { 0 } else { self.depth });
            self.text += line;
            self.text.push('\n');
            self.depth += usize::from(line.ends_with('{'));
        }
    }

    pub fn add_if(&mut self, condition: bool, lines: impl AsRef<str>) {
        if condition {
            self.add(lines);
        }
    }

    pub fn add_all(&mut self, lines: impl IntoIterator<Item = String>) {
        lines.into_iter().for_each(|line| self.add(line));
    }
}
