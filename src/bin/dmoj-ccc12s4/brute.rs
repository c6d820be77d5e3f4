use crate::catalog::brute_force::*;

pub fn answer(words: &mut Words) -> Option<String> {
    let coins = words.up_to(4)?;
    let start = words.numbers(coins as usize).into_iter().map(|coin| vec![coin]).collect();
    let steps =
        search(&start, &(1..=coins).map(|coin| vec![coin]).collect(), is_legal_between_neighbours);
    steps.map_or(line("IMPOSSIBLE"), |steps| line(steps.len()))
}
