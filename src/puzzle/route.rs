//! The shortest way from one three-peg position to another.
//!
//! Only the largest misplaced disk and those smaller than it move. That disk goes either straight
//! to its goal, while the others wait on the spare peg, or by way of the spare peg, while they
//! cross from its goal to its start. Either can be shorter, so both are counted.

use crate::position::Position;
use crate::tower::{Move, Transfer, MAX_COUNTED};
use std::iter::once;

/// A shortest way between two positions. If two tie, this is the one that moves its largest disk once.
///
/// ```
/// # use hanoi::{position::Position, route::Route, tower::Peg::{A, C}};
/// let (start, goal) = (Position::new(vec![C, C, A]), Position::new(vec![A, A, C]));
/// assert_eq!(Route::shortest(&start, &goal).total(), 5);
/// ```
pub struct Route {
    legs: Vec<Leg>,
}

#[derive(Clone, Copy)]
enum Leg {
    Single(Move),
    Tower(Transfer),
}

impl Route {
    /// Plans the way between two positions, in O(n).
    ///
    /// Panics if their numbers of disks differ, or if a disk above [`MAX_COUNTED`] must move.
    pub fn shortest(start: &Position, goal: &Position) -> Route {
        assert!(start.pegs().len() == goal.pegs().len(), "the numbers of disks differ");
        let index = match start.pegs().iter().zip(goal.pegs()).rposition(|(a, b)| a != b) {
            Some(index) => index,
            None => return Route { legs: Vec::new() },
        };
        let disks = index as u32;
        let from = start.pegs()[index];
        let to = goal.pegs()[index];
        let disk = disks + 1;
        let spare = from.third(to);
        assert!(disk <= MAX_COUNTED, "too many disks to count");
        let hop = |from, to| Leg::Single(Move { disk, from, to });
        let plan = |gather_on, middle: &[Leg], spread_from| {
            let mut legs: Vec<_> = start.gathering(disks, gather_on).flat_map(legs_of).collect();
            legs.reverse();
            legs.extend(middle);
            // Spreading a tower out is gathering it, played backwards.
            legs.extend(goal.gathering(disks, spread_from).flat_map(legs_of).map(backwards));
            Route { legs }
        };
        let straight = plan(spare, &[hop(from, to)], spare);
        let crossing = Leg::Tower(Transfer { disks, from: to, to: from });
        let detour = plan(to, &[hop(from, spare), crossing, hop(spare, to)], from);
        if detour.total() < straight.total() {
            detour
        } else {
            straight
        }
    }

    /// The number of moves.
    pub fn total(&self) -> u128 {
        let total = |leg: &Leg| match leg {
            Leg::Single(_) => 1,
            Leg::Tower(transfer) => transfer.total(),
        };
        self.legs.iter().map(total).sum()
    }

    /// The moves in order, each in O(1).
    pub fn moves(&self) -> impl Iterator<Item = Move> + '_ {
        self.legs.iter().flat_map(|&leg| -> Box<dyn Iterator<Item = Move>> {
            match leg {
                Leg::Single(single) => Box::new(once(single)),
                Leg::Tower(transfer) => Box::new(transfer.moves()),
            }
        })
    }
}

/// A key move of a gathering and the tower that follows it, the later leg first.
fn legs_of(key: Move) -> impl Iterator<Item = Leg> {
    let tower = Transfer { disks: key.disk - 1, from: key.from.third(key.to), to: key.to };
    once(Leg::Tower(tower)).chain(once(Leg::Single(key)))
}

fn backwards(leg: Leg) -> Leg {
    match leg {
        Leg::Single(Move { disk, from, to }) => Leg::Single(Move { disk, from: to, to: from }),
        Leg::Tower(Transfer { disks, from, to }) => {
            Leg::Tower(Transfer { disks, from: to, to: from })
        }
    }
}
