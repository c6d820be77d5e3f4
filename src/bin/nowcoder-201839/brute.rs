use crate::catalog::brute_force::*;

pub fn answer(words: &mut Words) -> Option<String> {
    let steps = recursion(words.up_to(14)?, 0, 2);
    let count = |(from, to): (usize, usize)| {
        let count = steps.iter().filter(|step| (step.1, step.2) == (from, to)).count();
        format!("{}->{}:{count}\n", LETTERS[from], LETTERS[to])
    };
    line(
        [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)].map(count).concat()
            + &format!("SUM:{}", steps.len()),
    )
}
