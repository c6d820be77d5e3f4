//! A slow twin of the solution. This file is part of the `hanoi` command's tests, not of `main.rs`.

use hanoi_command::twins::*;

pub fn answer(words: &mut Words) -> Option<String> {
    let disks = words.up_to(12)?;
    let steps = shortest(&tower(disks, 0, 3), &stacks_of(&[2, 3].repeat(disks as usize / 2), 3));
    line(
        lines(&steps, ["a", "b", "c"], |_, disk, from, to| format!("ring {disk} : {from} -> {to}"))
            + &format!("共移動了 {} 步", steps.len()),
    )
}
