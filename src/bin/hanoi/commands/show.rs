use super::{Command, Exit};
use crate::arguments::{number, Arguments};
use crate::board::Board;
use crate::picture::picture;
use crate::text::print;
use crate::trouble::{Result, Trouble};
use hanoi::listing::MAX_DISKS;
use hanoi::position::Position;
use hanoi::tower::{Move, Peg, Transfer};

pub const COMMAND: Command = Command {
    name: "show",
    summary: "draw the pegs, step by step",
    help: "Usage: hanoi show N [--at K] [--to B]

Draws every step of the shortest way to carry N disks, at most 64, from A to C.
A tower too wide for 80 columns is shown as lists, from the bottom up.

  --at K   only the position after move K; 0 is the start
  --to B   carry the tower to the middle peg

Example:
  hanoi show 5 --at 16
",
    run,
};

fn run(mut arguments: Arguments) -> Result<Exit> {
    let (at, to) = (arguments.option("--at")?, arguments.option("--to")?);
    let disks = number("the number of disks", &arguments.operand("N")?, 0..=MAX_DISKS)?;
    arguments.finish()?;
    let to = match to {
        None => Peg::C,
        Some(peg) if peg.eq_ignore_ascii_case("B") => Peg::B,
        Some(peg) if peg.eq_ignore_ascii_case("C") => Peg::C,
        Some(peg) => {
            return Err(Trouble::new(format!("expected the goal peg (B or C), found {peg:?}")))
        }
    };
    let transfer = Transfer { disks, from: Peg::A, to };
    match at {
        Some(at) => {
            print(&frame(transfer, number("the number of the move", &at, 0..=transfer.total())?))?
        }
        None => (0..=transfer.total()).try_for_each(|step| {
            print(&format!("{}{}", if step == 0 { "" } else { "\n" }, frame(transfer, step)))
        })?,
    }
    Ok(0)
}

fn frame(transfer: Transfer, step: u128) -> String {
    let title = match step {
        0 => "Start".to_string(),
        _ => {
            let Move { disk, from, to } = transfer.nth_move(step);
            format!("Move {step} of {}: disk {disk} from {from:?} to {to:?}", transfer.total())
        }
    };
    format!("{title}\n{}", picture(&Board::of(&Position::after(transfer, step)), &["A", "B", "C"]))
}
