//! Decides whether one move keeps the rules, and whether it stays on a shortest way.

use super::pattern::Claim;
use crate::rules::board::{Board, PegIndex};
use crate::rules::game::{Game, Guide, Length};
use crate::text::counted;
use hanoi::route::Route;
use hanoi::tower::Move;

/// A move without its disk.
#[derive(Clone, Copy, PartialEq)]
pub struct Hop {
    pub from: PegIndex,
    pub to: PegIndex,
    /// How many disks lie on the one that moves. Under the usual rules, none do.
    pub above: usize,
}

impl From<Move> for Hop {
    fn from(Move { from, to, .. }: Move) -> Hop {
        Hop { from: from.into(), to: to.into(), above: 0 }
    }
}

/// The hop that move number `step` claims, or the rule that it breaks.
pub fn allow(game: &Game, board: &Board, step: u64, claim: &Claim) -> Result<Hop, String> {
    let name = |peg: PegIndex| &game.names[peg.0];
    let broken = |rule: String| Err(format!("move {step} {rule}"));
    if let Some(number) = claim.step.filter(|&number| number != step) {
        return Err(format!("wrong step number: this is move {step}, but it says {number}"));
    }
    let (Some(from), Some(to)) = (claim.from.or_else(|| board.peg_of(claim.disk?)), claim.to)
    else {
        return broken(format!("names disk {}, which does not exist", claim.disk.unwrap_or(0)));
    };
    if board.top(from).is_none() {
        return broken(format!("takes a disk from peg {}, which is empty", name(from)));
    }
    let (disk, above) = match taken_disk(game, board, from, claim) {
        Ok(taken) => taken,
        Err(rule) => return broken(rule),
    };
    if from == to {
        return broken(format!("puts disk {disk} back on peg {}, where it is", name(to)));
    }
    let below = board.top(to);
    if let Some(below) =
        below.filter(|&below| !game.may_cover_smaller && board.size(below) < board.size(disk))
    {
        return broken(format!("puts disk {disk} on the smaller disk {below}"));
    }
    if let Some(rule) = (game.forbids)(disk, from, to) {
        return broken(format!("goes from peg {} to peg {}, but {rule}", name(from), name(to)));
    }
    match (game.atop.filter(|_| claim.atop != below.map(u64::from)), below, game.length) {
        (Some(word), Some(below), _) => {
            broken(format!("lands on disk {below}, so it must say `{}{below}`", word.trim_start()))
        }
        (Some(word), None, _) => {
            broken(format!("lands on an empty peg, so it must not say `{}`", word.trim()))
        }
        (.., Length::AtMost(most)) if step > most => {
            broken(format!("is too many: at most {most} are allowed"))
        }
        _ => Ok(Hop { from, to, above }),
    }
}

/// The disk that a move takes from a peg that is not empty, and how many disks lie on it.
#[inline(always)]
fn taken_disk(
    game: &Game,
    board: &Board,
    from: PegIndex,
    claim: &Claim,
) -> Result<(u32, usize), String> {
    let pile = &board.piles[from.0];
    let peg = &game.names[from.0];
    let top = pile[pile.len() - 1];
    let named = claim.disk.unwrap_or(top.into());
    if game.disks_above.is_empty() {
        if named != top.into() {
            return Err(format!(
                "names disk {named}, which is not on top of peg {peg}; disk {top} is"
            ));
        }
        return Ok((top, 0));
    }
    let Some(above) = pile.iter().rev().position(|&disk| u64::from(disk) == named) else {
        return Err(format!("names disk {named}, which is not on peg {peg}"));
    };
    let needed = game.disks_above[named as usize - 1];
    if above != needed as usize {
        let above = counted(above, "disk");
        return Err(format!(
            "takes disk {named} with {above} above it, but it needs exactly {needed}"
        ));
    }
    Ok((named as u32, above))
}

/// Whether a legal hop keeps to a shortest way, as all before it did.
pub fn is_shortest(game: &Game, board: &Board, step: u64, hop: Hop, last: Option<Hop>) -> bool {
    let Length::Fewest(fewest) = game.length else { return true };
    match &game.guide {
        Guide::Transfer(transfer) => hop == transfer.nth_move(step.into()).into(),
        Guide::NeverBack => last != Some(Hop { from: hop.to, to: hop.from, above: 0 }),
        Guide::Towards(goal) => {
            let mut next = board.clone();
            next.pull_out(hop.from, hop.above, hop.to);
            Route::shortest(&next.position(), goal).total() == (fewest - step).into()
        }
        Guide::None => step <= fewest,
    }
}

/// A move on a shortest way from this position, where we can tell one.
pub fn best_move(game: &Game, board: &Board) -> Option<Move> {
    match game.guide {
        Guide::NeverBack | Guide::None => None,
        _ => Route::shortest(&board.position(), &game.goal.position()).moves().next(),
    }
}
