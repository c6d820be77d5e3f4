//! Pictures of the puzzle: the pegs, the calls of the recursion, and the animation.

mod calls;
mod picture;

pub use calls::print_calls;
pub use picture::picture;

use crate::console::{coloured, print, Colour};
use crate::error::Result;
use crate::rules::board::Board;
use crate::system;
use crate::text::{width, SCREEN_WIDTH};
use hanoi::position::Position;
use hanoi::tower::Transfer;
use picture::painted;
use std::time::{Duration, Instant};

const NAMES: [&str; 3] = ["A", "B", "C"];
const COLOURS: [Colour; 6] =
    [Colour::Red, Colour::Yellow, Colour::Green, Colour::Cyan, Colour::Blue, Colour::Magenta];
/// A frame of the animation must fit the smallest usual terminal, or it could not be drawn over.
const PLAY_HEIGHT: usize = 22;

fn title(transfer: Transfer, step: u128) -> String {
    if step == 0 {
        return "Start".to_string();
    }
    format!("Move {step} of {}: {}", transfer.total(), transfer.nth_move(step))
}

/// The position after a move.
pub fn frame(transfer: Transfer, step: u128) -> String {
    format!(
        "{}\n{}",
        title(transfer, step),
        picture(&Board::of(&Position::after(transfer, step)), &NAMES)
    )
}

/// The same, with the call stack at that move.
pub fn frame_with_stack(transfer: Transfer, step: u128) -> String {
    lines_with_stack(transfer, step, usize::MAX, &|_, text| text.to_string()).join("\n") + "\n"
}

fn lines_with_stack(
    transfer: Transfer,
    step: u128,
    height: usize,
    paint: &dyn Fn(u32, &str) -> String,
) -> Vec<String> {
    let board = Board::of(&Position::after(transfer, step));
    let draw = |columns, paint| painted(&board, &NAMES, columns, paint);
    let room = SCREEN_WIDTH - calls::STACK_WIDTH - 2;
    let drawing_width = 6 * board.disks() + 11;
    let mut lines = vec![title(transfer, step)];
    // A drawing that is too wide for the stack to stand beside it gets the stack below.
    if (room + 1..=SCREEN_WIDTH).contains(&drawing_width) {
        lines.extend(draw(SCREEN_WIDTH, paint).lines().map(String::from));
        lines.extend(
            calls::stack(transfer, step, height - lines.len())
                .iter()
                .map(|call| format!("  {call}")),
        );
        return lines;
    }
    let plain = draw(room, &|_, text| text.to_string());
    let pegs = draw(room, paint);
    let (plain, pegs): (Vec<_>, Vec<_>) = (plain.lines().collect(), pegs.lines().collect());
    let stack = calls::stack(transfer, step, height - 1);
    for row in 0..pegs.len().max(stack.len()) {
        let gap = room.min(drawing_width) + 2 - plain.get(row).map_or(0, |line| width(line));
        let right = stack.get(row).map_or(String::new(), |call| " ".repeat(gap) + call);
        lines.push(format!("{}{right}", pegs.get(row).unwrap_or(&"")));
    }
    lines
}

/// Draws each move over the one before. Gives the exit code.
pub fn play(transfer: Transfer, first: u128, delay: Duration) -> Result<u8> {
    system::catch_interruptions();
    let paint =
        |disk: u32, text: &str| coloured(text, COLOURS[(disk as usize - 1) % COLOURS.len()]);
    let mut back = String::new();
    for step in first..=transfer.total() {
        let lines = lines_with_stack(transfer, step, PLAY_HEIGHT, &paint);
        // Each line clears what is left of the old one, and the last code clears the rows below.
        print(&format!("{back}{}\x1b[K\n\x1b[J", lines.join("\x1b[K\n")))?;
        back = format!("\r\x1b[{}A", lines.len());
        let start = Instant::now();
        while step < transfer.total() && start.elapsed() < delay && system::interruption().is_none()
        {
            std::thread::sleep(
                delay.saturating_sub(start.elapsed()).min(Duration::from_millis(20)),
            );
        }
        if let Some(exit) = system::interruption() {
            // Ctrl-C makes the terminal drop what it has not shown yet, perhaps a colour's end.
            return print(&format!("\r\x1b[K{}", paint(1, ""))).map(|()| exit);
        }
    }
    Ok(0)
}
