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
    /// The slowest run has flushed every line.
    pub slowest_flushes: bool,
    pub accepted: Accepted,
    /// Those of the first run that has something to remark.
    pub notes: Notes,
}

impl Tally {
    pub fn add(&mut self, trial: Trial) {
        self.count += 1;
        if trial.run.usage.cpu > self.most.cpu {
            self.most.cpu = trial.run.usage.cpu;
            self.slowest_flushes = trial.flushes_every_line();
        }
        self.most.memory = self.most.memory.max(trial.run.usage.memory);
        self.accepted.add(trial.outcome.unwrap_or_default());
        if self.notes.bad_move.is_none() && !self.notes.has_numbers_for_strings {
            self.notes = trial.notes;
        }
    }
}
