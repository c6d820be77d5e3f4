//! What the twins share: running a solution in memory, the textbook recursion, and dice.

#[allow(dead_code)]
#[path = "../../src/bin/hanoi/catalog/dice.rs"]
mod dice;

pub use dice::Dice;

use hanoi::solution::{run_on, Input, Output, Result};

/// Mounts solutions as modules.
macro_rules! mount {
    ($($module:ident $path:literal)*) => {
        $(#[allow(dead_code)] #[clippy::msrv = "1.48"] #[path = $path] mod $module;)*
    };
}
pub(crate) use mount;

pub fn answer(solve: impl FnOnce(&mut Input, &mut Output) -> Result<()>, input: &str) -> String {
    let mut printed = Vec::new();
    run_on(&mut input.as_bytes(), &mut printed, solve).unwrap_or_else(|e| panic!("{input}: {e}"));
    String::from_utf8(printed).unwrap()
}

/// Disk, from and to, with pegs counted from 0.
pub type Step = (u32, usize, usize);

pub fn recursion(disks: u32, from: usize, to: usize) -> Vec<Step> {
    if disks == 0 {
        return Vec::new();
    }
    let spare = 3 - from - to;
    [recursion(disks - 1, from, spare), vec![(disks, from, to)], recursion(disks - 1, spare, to)]
        .concat()
}

pub fn joined(items: impl IntoIterator<Item = impl ToString>, between: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(between)
}

/// An answer that is one line.
pub fn line(value: impl ToString) -> String {
    value.to_string() + "\n"
}
