use crate::catalog::brute_force::*;

pub fn answer(words: &mut Words) -> Option<String> {
    words.up_to(6)?;
    let steps = shortest(&words.piles(), &words.piles());
    line(
        lines(&steps, LETTERS, |_, disk, from, to| format!("move {disk} from {from} to {to}"))
            + &steps.len().to_string(),
    )
}
