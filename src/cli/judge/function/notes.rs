//! What a harness reports about a run: a line for each note, with tabs between its parts.

use super::lists::{BadMove, Lists};
use std::path::Path;

/// How far the last call got.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Call {
    /// The user's file was still being loaded.
    #[default]
    NotMade,
    /// While it was being loaded, a line outside every function raised an error.
    FailedOutsideFunctions,
    /// The function is missing, or does not take the arguments.
    Impossible,
    /// The function has more parameters than the site allows.
    Refused,
    Running,
    Returned,
}

#[derive(Default)]
pub struct Notes {
    pub call: Call,
    /// For a function that changes three lists: what they hold after the call.
    pub lists: Option<Lists>,
    pub bad_move: Option<BadMove>,
    /// Such a function has returned a list, which the site ignores.
    pub returns_list: bool,
    pub has_numbers_for_strings: bool,
    /// The input of a call that the same process made before this one.
    pub earlier_call: Option<String>,
}

impl Notes {
    /// A run that wrote no file has no notes.
    pub fn read(path: &Path) -> Notes {
        let bytes = std::fs::read(path).unwrap_or_default();
        let mut notes = Notes::default();
        for line in String::from_utf8_lossy(&bytes).lines() {
            match Vec::from_iter(line.split('\t'))[..] {
                ["calling"] => notes = Notes { call: Call::Running, ..Notes::default() },
                ["outside-functions"] => notes.call = Call::FailedOutsideFunctions,
                ["uncallable"] => notes.call = Call::Impossible,
                ["more-parameters"] => notes.call = Call::Refused,
                ["returns-list"] => notes.returns_list = true,
                ["returned"] => notes.call = Call::Returned,
                ["lists", a, b, c] => notes.lists = Some(Lists::new([a, b, c])),
                ["bad-move", number, a, b, c] => {
                    notes.bad_move = BadMove::new(number, Lists::new([a, b, c]))
                }
                _ => {}
            }
        }
        notes
    }
}
