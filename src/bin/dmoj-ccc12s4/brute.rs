//! A slow twin of the solution. This file is part of the `hanoi` command's tests, not of `main.rs`.

use hanoi_command::twins::*;

pub fn answer(words: &mut Words) -> Option<String> {
    let coins = words.up_to(4)?;
    let start = words.numbers(coins as usize).into_iter().map(|coin| vec![coin]).collect();
    let steps =
        search(&start, &(1..=coins).map(|coin| vec![coin]).collect(), is_legal_between_neighbours);
    steps.map_or(line("IMPOSSIBLE"), |steps| line(steps.len()))
}
