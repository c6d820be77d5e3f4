//! What the accepted runs of a program have shown, taken together.

use super::function::Notes;
use super::trial::Trial;
use crate::check::Accepted;
use crate::system::Usage;

#[derive(Default)]
pub struct Tally {
    pub count: usize,
    /// The most time and the most memory that any run has used.
    pub most: Usage,
    pub accepted: Accepted,
    /// Those of the first run that has something to remark.
    pub notes: Notes,
}

impl Tally {
    pub fn add(&mut self, trial: Trial) {
        self.count += 1;
        self.most.cpu = self.most.cpu.max(trial.run.usage.cpu);
        self.most.memory = self.most.memory.max(trial.run.usage.memory);
        self.accepted.add(trial.outcome.unwrap_or_default());
        if self.notes.bad_move.is_none() && !self.notes.has_numbers_for_strings {
            self.notes = trial.notes;
        }
    }
}
