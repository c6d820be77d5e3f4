use super::arguments::{number, Arguments};
use super::{options, Command, Exit};
use crate::console::{is_interactive, print, remark};
use crate::error::{Error, Result};
use crate::show;
use hanoi::tower::{Peg, Transfer};
use std::io::IsTerminal;
use std::time::Duration;

pub const COMMAND: Command = Command {
    name: "show",
    summary: "draw the moves, or the calls of the recursion",
    help: "Usage: hanoi show N [--calls] [--at K] [--play [--delay MS]] [--to B]

Draws every step of the shortest way to carry N disks from A to C. N is at most
64. A tower that is too wide for 80 columns is shown as lists of disks.

  --calls      show the calls of the recursion, as a tree
  --at K       show only the position after move K; 0 is the start. With
               --calls, also show the call stack at that move.
  --play       animate the moves in the terminal. Ctrl-C stops it. With --at K,
               it starts at move K.
  --delay MS   wait this many milliseconds for each move (the default is 600)
  --to B       carry the tower to the middle peg

Examples:
  hanoi show 3 --calls
  hanoi show 5 --calls --at 12
  hanoi show 4 --play
",
    run,
};

fn run(mut arguments: Arguments) -> Result<Exit> {
    let calls = arguments.flag("--calls");
    let plays = arguments.flag("--play");
    let at = arguments.option("--at")?;
    let to = arguments.option("--to")?;
    let delay = arguments.number("--delay", "the delay in milliseconds", 0..=60_000)?;
    if delay.is_some() && !plays {
        return Err(arguments.misuse("--delay needs --play"));
    }
    let disks = options::disks(&arguments.operand("N")?)?;
    arguments.finish()?;
    let to = match to {
        None => Peg::C,
        Some(peg) if peg.eq_ignore_ascii_case("B") => Peg::B,
        Some(peg) if peg.eq_ignore_ascii_case("C") => Peg::C,
        Some(peg) => {
            return Err(Error::new(format!("expected the goal peg (B or C), found {peg:?}")))
        }
    };
    let transfer = Transfer { disks, from: Peg::A, to };
    let at =
        at.map(|at| number("the number of the move", &at, 0..=transfer.total())).transpose()?;
    if plays && std::io::stdout().is_terminal() && !is_interactive() {
        remark("note: this terminal cannot animate, so each step is printed.");
    }
    match at {
        _ if plays && is_interactive() => {
            return show::play(
                transfer,
                at.unwrap_or(0),
                Duration::from_millis(delay.unwrap_or(600)),
            )
        }
        Some(step) if calls => print(&show::frame_with_stack(transfer, step))?,
        Some(step) => print(&show::frame(transfer, step))?,
        None if calls => show::print_calls(transfer)?,
        None => (0..=transfer.total()).try_for_each(|step| {
            print(&format!("{}{}", if step == 0 { "" } else { "\n" }, show::frame(transfer, step)))
        })?,
    }
    Ok(0)
}
