//! A format as the source of a solution.
//!
//! A sample's text enters only through `{:?}`, so it stays text, in comments too.

use super::{Format, Naming, Value};
use crate::template::Field;
use hanoi::cases::Cases;
use hanoi::tower::Peg;

impl Format {
    pub fn source(&self) -> String {
        let mut uses =
            vec!["listing::{Listing, MAX_DISKS}", "solution::{run, Input, Output, Result}"];
        uses.extend((self.shape.cases != Cases::One).then_some("cases::Cases"));
        uses.extend(self.is_numbered().then_some("numbered::write_numbered"));
        uses.extend(
            (self.goal != Peg::C || self.shape.naming() == Naming::Picked).then_some("tower::Peg"),
        );
        uses.sort();
        let uses: Vec<_> = uses.iter().map(|path| format!("use hanoi::{path};")).collect();
        format!(
            "//! Tower of Hanoi, in the format of a judge's samples.
//!
//! Input: {}.
//!
//! The largest disk moves once, and the tower above it twice: 2^n - 1 moves.

{}

const LISTING: Listing = {};

fn solve(input: &mut Input, out: &mut Output) -> Result<()> {{
{}}}

fn main() {{
    run(solve)
}}
",
            self.input_in_words(),
            uses.join("\n"),
            self.listing_source(),
            indented(&self.solve_source()),
        )
    }

    fn listing_source(&self) -> String {
        let mut calls = vec![format!("Listing::new({:?})", self.line)];
        let texts =
            [("before", &self.before), ("separator", &self.separator), ("after", &self.after)];
        let texts = texts.iter().filter(|(_, text)| !text.is_empty());
        calls.extend(texts.map(|(method, text)| format!(".{method}({text:?})")));
        if self.shape.naming() != Naming::Given && self.pegs != ["A", "B", "C"] {
            calls.push(format!(".pegs({:?})", self.pegs));
        }
        calls.extend((self.goal != Peg::C).then(|| format!(".goal(Peg::{:?})", self.goal)));
        calls.join(if calls.concat().len() < 75 { "" } else { "\n    " })
    }

    fn solve_source(&self) -> String {
        let mut source = String::new();
        if !self.shape.punctuation.is_empty() {
            source += &format!("input.skip_punctuation({:?});\n", self.shape.punctuation);
        }
        if self.shape.cases == Cases::One {
            return source + &self.case_source();
        }
        let case = if self.shows_case() || !self.between.is_empty() { "case" } else { "_" };
        let (cases, body) = (self.shape.cases, indented(&self.case_source()));
        source + &format!("Cases::{cases:?}.each(input, out, |input, out, {case}| {{\n{body}}})")
    }

    fn case_source(&self) -> String {
        let (naming, mut lines, mut picked) = (self.shape.naming(), Vec::new(), None);
        if naming == Naming::Picked {
            lines.push("let name = |peg: Peg| LISTING.pegs[peg as usize];".into());
            lines.push(
                "let named = |word: &str| Peg::ALL.iter().copied().find(|&peg| name(peg) == word);"
                    .into(),
            );
        }
        for &value in &self.shape.values {
            let what = self.meaning(value);
            lines.push(match value {
                Value::Label => format!("input.word({what:?})?;"),
                Value::Disks => format!("let disks = input.number({what:?}, 0..=MAX_DISKS)?;"),
                Value::Name(peg) => {
                    let role = self.role(peg);
                    match (naming, picked.replace(role)) {
                        (Naming::Given, _) => format!("let {role} = input.word({what:?})?;"),
                        (_, None) => format!("let {role} = input.parse({what:?}, named)?;"),
                        (_, Some(other)) => format!(
                            "let {role} = input.parse({what:?}, \
                             |word| named(word).filter(|&peg| peg != {other}))?;"
                        ),
                    }
                }
            });
        }
        if !self.between.is_empty() {
            lines.push(format!(
                "if case > 1 {{\n    out.bytes({:?}.as_bytes())?;\n}}",
                self.between
            ));
        }
        let mut listing = "LISTING".to_string();
        listing += &match naming {
            Naming::Fixed => String::new(),
            Naming::Picked => ".pegs([name(start), name(start.third(goal)), name(goal)])".into(),
            Naming::Given => {
                format!(".pegs([&{}])", Peg::ALL.map(|peg| self.role(peg)).join(", &"))
            }
        };
        listing.extend(self.shows_case().then_some(".case(case)"));
        lines.push(match self.is_numbered() {
            true => format!("write_numbered(&{listing}, disks, out)"),
            false => format!("{listing}.write(disks, out)"),
        });
        lines.join("\n")
    }

    fn shows_case(&self) -> bool {
        self.fields().any(|(field, _)| field == Field::Case)
    }
}

fn indented(source: &str) -> String {
    source.lines().flat_map(|line| ["    ", line, "\n"]).collect()
}
