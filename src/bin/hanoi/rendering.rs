//! Fills in a listing's templates, for the checker and the fitter.

use crate::template::{render, Piece, Values};
use hanoi::listing::Listing;
use hanoi::tower::{Peg, Transfer};

/// What the fields stand for outside a move.
pub fn tower_values<'a>(listing: &Listing<'a>, disks: u32) -> Values<'a> {
    let total = Transfer { disks, from: Peg::A, to: listing.goal }.total() as u64;
    let roles = [Peg::A, listing.goal, Peg::A.third(listing.goal)];
    let pegs = roles.map(|peg| listing.pegs[peg as usize]);
    Values { step: 0, disk: disks, pegs, disks, total, case: listing.case }
}

pub fn rendered(pieces: &[Piece], values: &Values) -> String {
    let mut text = Vec::new();
    render(pieces, values, &mut text);
    String::from_utf8(text).unwrap_or_default()
}
