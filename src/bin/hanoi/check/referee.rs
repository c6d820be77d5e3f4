//! The rules of the puzzle, held against one move.

use super::game::{Game, Way};
use super::pattern::Claim;
use crate::board::{Board, PegIndex};
use hanoi::route::Route;
use hanoi::tower::Move;

/// From and to.
pub type Hop = (PegIndex, PegIndex);

/// The hop that move number `step` claims, or the rule that it breaks.
pub fn allow(game: &Game, board: &Board, step: u64, claim: &Claim) -> Result<Hop, String> {
    let name = |peg: PegIndex| &game.names[peg.0];
    if let Some(number) = claim.step.filter(|&number| number != step) {
        return Err(format!("wrong step number: this is move {step}, but it says {number}"));
    }
    let (Some(from), Some(to)) = (claim.from.or_else(|| board.peg_of(claim.disk?)), claim.to)
    else {
        return Err(format!(
            "move {step} names disk {}, which does not exist",
            claim.disk.unwrap_or(0)
        ));
    };
    let Some(disk) = board.top(from) else {
        return Err(format!("move {step} takes a disk from peg {}, which is empty", name(from)));
    };
    if let Some(named) = claim.disk.filter(|&named| named != disk.into()) {
        let peg = name(from);
        return Err(format!(
            "move {step} names disk {named}, which is not on top of peg {peg}; disk {disk} is"
        ));
    }
    if from == to {
        return Err(format!("move {step} puts disk {disk} back on peg {}, where it is", name(to)));
    }
    let below = board.top(to);
    if let Some(below) = below.filter(|&below| below < disk) {
        return Err(format!("move {step} puts disk {disk} on the smaller disk {below}"));
    }
    match game.way {
        Way::Neighbours if from.0.abs_diff(to.0) > 1 => Err(format!(
            "move {step} goes straight from peg {} to peg {}, which this variant forbids",
            name(from),
            name(to)
        )),
        Way::ManyPegs if claim.atop != below.map(u64::from) => Err(match below {
            Some(below) => {
                format!("move {step} lands on disk {below}, so it must say `atop {below}`")
            }
            None => format!("move {step} lands on an empty peg, so it must not say `atop`"),
        }),
        _ => Ok((from, to)),
    }
}

/// Whether a legal hop keeps to a shortest way, as all before it did.
pub fn is_shortest(game: &Game, board: &Board, step: u64, hop: Hop, last: Option<Hop>) -> bool {
    match &game.way {
        Way::Transfer(transfer) => {
            let best = transfer.nth_move(step.into());
            hop == (best.from.into(), best.to.into())
        }
        Way::Neighbours => last != Some((hop.1, hop.0)),
        Way::Towards(goal) => {
            let mut next = board.clone();
            next.move_top(hop.0, hop.1);
            Route::shortest(&next.position(), goal).total() == (game.fewest - step).into()
        }
        Way::ManyPegs => step <= game.fewest,
    }
}

/// A move on a shortest way from this position, where we can tell one.
pub fn best_move(game: &Game, board: &Board) -> Option<Move> {
    match game.way {
        Way::Neighbours | Way::ManyPegs => None,
        _ => Route::shortest(&board.position(), &game.goal.position()).moves().next(),
    }
}
