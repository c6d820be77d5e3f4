//! A slow twin of the solution. This file is part of the `hanoi` command's tests, not of `main.rs`.

use hanoi_command::twins::*;

pub fn answer(words: &mut Words) -> Option<String> {
    let disks = words.up_to(6)?;
    let operations = words.number();
    let mut rods = words.numbers(disks as usize);
    let mut text = String::new();
    for _ in 0..operations {
        match (words.word(), words.number(), words.number()) {
            ("c", disk, rod) => rods[disk - 1] = rod as u32,
            (_, low, high) => {
                text += &line(
                    shortest(
                        &stacks_of(&rods[low - 1..high], 3),
                        &tower((high + 1 - low) as u32, 0, 3),
                    )
                    .len(),
                )?
            }
        }
    }
    Some(text)
}
