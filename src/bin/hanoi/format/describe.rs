//! A format in plain words, for the user to hold against the statement.

use super::{Format, Naming};
use crate::template::{Field, Padding};
use hanoi::cases::Cases;
use hanoi::tower::Peg;

impl Format {
    pub fn input_in_words(&self) -> String {
        let values: Vec<_> = self.shape.values.iter().map(|&value| self.meaning(value)).collect();
        let lead = match self.shape.cases {
            Cases::One => "",
            Cases::Counted => "the number of cases; for each, ",
            Cases::UntilEnd => "cases until the end of the file; for each, ",
            _ => "cases until a 0; for each, ",
        };
        format!("{lead}{}", values.join(", "))
    }

    pub fn understood(&self) -> Vec<String> {
        let mut lines = vec![format!("The input is {}.", self.input_in_words())];
        if !self.shape.punctuation.is_empty() {
            lines.push(format!("The marks {} in it are skipped.", self.shape.punctuation));
        }
        let [start, goal, spare] =
            [Peg::A, self.goal, Peg::A.third(self.goal)].map(|peg| &self.pegs[peg as usize]);
        match self.shape.naming() {
            Naming::Fixed => lines.push(format!(
                "The tower goes from {start:?} to {goal:?}; {spare:?} is the spare."
            )),
            Naming::Picked => lines.push(format!("The pegs are always {:?}.", self.pegs)),
            Naming::Given => {}
        }
        let texts = [
            ("Before the moves comes", &self.before),
            ("Each move is", &self.line),
            ("Between two moves comes", &self.separator),
            ("After the moves comes", &self.after),
            ("Between two cases comes", &self.between),
        ];
        let texts = texts.iter().filter(|(_, text)| !text.is_empty());
        lines.extend(texts.map(|(place, text)| format!("{place} {text:?}.")));
        let legend = [
            (Field::Step, "{step} counts the moves from 1."),
            (Field::Disk, "{disk} is the disk that moves; 1 is the smallest."),
            (Field::Disks, "{n} is the number of disks, and not a constant."),
            (Field::Total, "{total} is the number of moves, and not a constant."),
            (Field::Case, "{case} counts the cases from 1."),
        ];
        let legend =
            legend.iter().filter(|(known, _)| self.fields().any(|(field, _)| field == *known));
        lines.extend(legend.map(|(_, meaning)| meaning.to_string()));
        lines
    }

    /// What samples with at most `most_disks` disks and `most_cases` cases cannot show.
    pub fn assumed(&self, most_disks: u32, most_cases: usize) -> Vec<String> {
        let mut lines = vec![match self.shape.cases {
            Cases::One => "The input holds one case, and whatever follows it is ignored.",
            _ if most_cases < 2 => "Nothing stands between two cases; no sample has two.",
            _ => "No blank line follows the last case.",
        }
        .to_string()];
        for (field, padding) in self.fields() {
            let (number, two_digits_from) = match field {
                Field::Step => ("step", 4),
                Field::Disk => ("disk", 10),
                _ => continue,
            };
            lines.push(match padding {
                Padding::Spaces(0) if most_disks >= two_digits_from => continue,
                Padding::Spaces(0) => format!(
                    "A {number} is not padded to a width; {two_digits_from} disks would show it."
                ),
                Padding::Spaces(width) | Padding::Zeros(width) | Padding::SpacesAfter(width) => {
                    format!("A {number} is padded to {width} characters, and no more.")
                }
            });
        }
        lines.push("Every n from 0 to 64 is printed this way: no limit, and no other rule.".into());
        lines
    }
}
