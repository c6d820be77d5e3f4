//! Works out a judge's format from its samples.
//!
//! The shortest solution is unique, so a sample's moves are known before it is read. `learn` finds
//! their wording, `shapes` the readings of the input, `locate` and `frames` hold each pair against
//! the samples, and `search` keeps what fits and has the best `rank`.

mod blanks;
mod budget;
mod doubts;
mod frames;
mod guesses;
mod learn;
mod locate;
mod rank;
mod samples;
mod search;
mod shapes;
#[cfg(test)]
mod tests;
mod wording;

use crate::catalog::Tests;
use crate::format::{Case, Format, Naming, Value};
use crate::text::escaped;
use crate::trouble::{Result, Trouble};
use hanoi::cases::Cases;
use hanoi::tower::Peg;
use samples::Sample;
use search::Fit;
use std::path::Path;

pub struct Fitted {
    pub format: Format,
    inputs: Vec<String>,
    /// Of each sample.
    cases: Vec<Vec<Case>>,
}

impl Fitted {
    pub fn from_folder(folder: &Path) -> Result<Fitted> {
        Fitted::from_samples(samples::read_folder(folder)?).map_err(Trouble::new)
    }

    fn from_samples(samples: Vec<Sample>) -> std::result::Result<Fitted, String> {
        let Fit { format, cases } = search::fit(&samples)?;
        let inputs = samples.into_iter().map(|sample| sample.input).collect();
        let mut fitted = Fitted { format, inputs, cases };
        if fitted.has_goal_in_the_middle() {
            fitted.swap_spare_and_goal();
        }
        Ok(fitted)
    }

    /// It prints the same either way, but pictures should show the pegs as the statement does.
    fn has_goal_in_the_middle(&self) -> bool {
        let Format { shape, pegs: [start, spare, goal], .. } = &self.format;
        let place = |peg| shape.values.iter().position(|&value| value == Value::Name(peg));
        match shape.naming() {
            Naming::Fixed => start < goal && goal < spare,
            Naming::Given => place(Peg::C) < place(Peg::B),
            Naming::Picked => false,
        }
    }

    fn swap_spare_and_goal(&mut self) {
        self.format.goal = Peg::B;
        self.format.pegs.swap(1, 2);
        self.cases.iter_mut().flatten().for_each(|case| case.names.swap(1, 2));
        for value in &mut self.format.shape.values {
            if let Value::Name(peg) = value {
                *peg = Peg::A.third(*peg);
            }
        }
    }

    pub fn description(&self) -> String {
        let most_disks = self.cases.iter().flatten().map(|case| case.disks).max().unwrap_or(0);
        let most_cases = self.cases.iter().map(Vec::len).max().unwrap_or(0);
        let list = |lines: Vec<String>| {
            lines
                .iter()
                .flat_map(|line| ["- ".into(), escaped(line), "\n".into()])
                .collect::<String>()
        };
        let (count, plural) = (self.inputs.len(), if self.inputs.len() == 1 { "" } else { "s" });
        format!(
            "Understood from {count} sample{plural}:\n{}\nAssumed:\n{}\n\
             Hold this against the statement. If it is wrong, a further sample corrects it.\n",
            list(self.format.understood()),
            list(self.format.assumed(most_disks, most_cases)),
        )
    }

    /// The samples, then each size up to `most_disks`, written as the first sample is.
    pub fn test_inputs(&self, most_disks: u32) -> Vec<String> {
        let shape = &self.format.shape;
        let case = |disks: u32| {
            let mut case = Case { disks, ..self.cases[0][0].clone() };
            // The names change places, to catch a program that does not read them.
            case.names.rotate_left((disks as usize - 1) % 3);
            shapes::spell(shape, &self.inputs[0], &case)
        };
        let mut tests = Tests::new(shape.cases).each((1..=most_disks).map(case));
        if shape.cases != Cases::One {
            tests = tests.group((1..=most_disks.min(10)).rev().map(case));
        }
        let others = tests.inputs().into_iter().filter(|input| !self.inputs.contains(input));
        self.inputs.iter().cloned().chain(others).collect()
    }
}
