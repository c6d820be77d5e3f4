//! A slow twin of the solution. This file is part of the `hanoi` command's tests, not of `main.rs`.

use hanoi_command::twins::*;

pub fn answer(words: &mut Words) -> Option<String> {
    let steps = recursion(words.up_to(14)?, 0, 2);
    let count = |(from, to): (usize, usize)| {
        let count =
            steps.iter().filter(|&&(_, source, target)| (source, target) == (from, to)).count();
        format!("{}->{}:{count}\n", LETTERS[from], LETTERS[to])
    };
    line(
        [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)].map(count).concat()
            + &format!("SUM:{}", steps.len()),
    )
}
