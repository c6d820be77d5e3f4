//! The calls of the textbook recursion: all of them as a tree, or the stack at one move.

use crate::console::print;
use crate::error::Result;
use hanoi::tower::Transfer;

/// The widest line of a stack.
pub const STACK_WIDTH: usize = 37;

fn call(Transfer { disks, from, to }: Transfer) -> String {
    format!("carry({disks}, from {from}, to {to}, spare {})", from.third(to))
}

/// The two calls that a call makes.
fn inner_calls(Transfer { disks, from, to }: Transfer) -> [Transfer; 2] {
    let disks = disks - 1;
    let spare = from.third(to);
    [Transfer { disks, from, to: spare }, Transfer { disks, from: spare, to }]
}

pub fn print_calls(transfer: Transfer) -> Result<()> {
    print_call(transfer, 0, &mut 0)?;
    print("\nA call with 0 disks returns at once, so those inside other calls are not shown.\n")
}

fn print_call(transfer: Transfer, depth: usize, step: &mut u64) -> Result<()> {
    let Transfer { disks, from, to } = transfer;
    if disks > 0 || depth == 0 {
        print(&format!("{}{}\n", "|  ".repeat(depth), call(transfer)))?;
    }
    if disks > 0 {
        let [first, second] = inner_calls(transfer);
        print_call(first, depth + 1, step)?;
        *step += 1;
        print(&format!(
            "{}move {step}: disk {disks} from {from} to {to}\n",
            "|  ".repeat(depth + 1)
        ))?;
        print_call(second, depth + 1, step)?;
    }
    Ok(())
}

/// The calls that are open at a move, the outermost first, in at most `height` lines.
pub fn stack(mut transfer: Transfer, mut step: u128, height: usize) -> Vec<String> {
    let mut lines = vec!["Call stack:".to_string()];
    // A call's own move is in the middle of all its moves.
    while step > 0 && step != transfer.total() / 2 + 1 {
        lines.push(format!("  {}", call(transfer)));
        let middle = transfer.total() / 2 + 1;
        transfer = inner_calls(transfer)[usize::from(step > middle)];
        step %= middle;
    }
    lines.push(format!("{} {}", if step > 0 { '>' } else { ' ' }, call(transfer)));
    if lines.len() > height {
        lines.splice(1..lines.len() - height + 2, ["  ...".to_string()]);
    }
    lines
}
