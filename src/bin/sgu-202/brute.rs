//! A slow twin of the solution. This file is part of the `hanoi` command's tests, not of `main.rs`.

use hanoi_command::twins::*;

pub fn answer(words: &mut Words) -> Option<String> {
    let disks = words.up_to(7)?;
    let pegs = words.number();
    if pegs.checked_pow(disks)? > 8000 || pegs > 9 {
        return None;
    }
    let steps = transfer(disks, pegs);
    let mut stacks = tower(disks, 0, pegs);
    let mut text = line(steps.len())?;
    for (disk, from, to) in steps {
        let atop = stacks[to].last().map_or(String::new(), |below| format!(" atop {below}"));
        text += &format!("move {disk} from {} to {}{atop}\n", from + 1, to + 1);
        stacks = moved(&stacks, from, to);
    }
    Some(text)
}
