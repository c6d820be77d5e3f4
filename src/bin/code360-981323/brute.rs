//! A slow twin of the solution. This file is part of the `hanoi` command's tests, not of `main.rs`.

use hanoi_command::twins::*;

pub fn answer(words: &mut Words) -> Option<String> {
    // This list ends on peg 2. The checker must accept it, although ours ends on peg 3.
    let disks = words.up_to(7)?;
    let steps = shortest(&tower(disks, 0, 3), &tower(disks, 1, 3));
    let moves = lines(&steps, ["1", "2", "3"], |_, _, from, to| format!("[{from},{to}]"));
    line(format!("[{}]", joined(moves.lines(), ",")))
}
