//! The rules that the checker is handed for one case: what the moves must do, and how they look.

use super::board::{Board, PegIndex};
use hanoi::internal::template::{parse, rendered, Field, Piece, Values};
use hanoi::listing::Listing;
use hanoi::position::Position;
use hanoi::route::Route;
use hanoi::tower::{Peg, Transfer};

/// A template in which only the fields that a program may get wrong are left.
pub type Pattern = Vec<Piece<String>>;

pub struct Game {
    pub start: Board,
    pub goal: Board,
    pub ends_on: EndsOn,
    /// For each disk, how many must lie above it when it is pulled out. If this is empty, only top
    /// disks move.
    pub disks_above: Vec<u32>,
    /// Set where the answer starts with `YES` or `NO`.
    pub is_possible: Option<bool>,
    /// If this disk may not move between these pegs, gives the rule that forbids it.
    pub forbids: fn(u32, PegIndex, PegIndex) -> Option<&'static str>,
    pub may_cover_smaller: bool,
    pub length: Length,
    pub guide: Guide,
    pub names: Vec<String>,
    pub before: Pattern,
    pub line: Pattern,
    /// For sgu-202: after `line` come this text and the disk below, if there is one. The line break
    /// comes last.
    pub atop: Option<&'static str>,
    pub separator: String,
    pub after: Pattern,
    /// The text before another case, where one may follow.
    pub between: Option<String>,
}

/// Where the goal's tower must stand.
#[derive(Clone, Copy, PartialEq)]
pub enum EndsOn {
    Goal,
    AnyPeg,
    /// Any peg but the first.
    AnotherPeg,
}

#[derive(Clone, Copy)]
pub enum Length {
    /// Only a shortest list is right, and it has this many moves.
    Fewest(u64),
    AtMost(u64),
}

/// How to tell whether a move stays on a shortest way.
pub enum Guide {
    /// It is the next move of this transfer.
    Transfer(Transfer),
    /// It does not undo the move before. Between neighbouring pegs there is no other choice.
    NeverBack,
    /// It gets one move closer to this position.
    Towards(Position),
    /// We cannot tell.
    None,
}

impl Game {
    /// The usual puzzle.
    pub fn tower(listing: &Listing, disks: u32) -> Game {
        let values = Values::of_tower(listing, disks);
        let frame = |template| pattern(template, &values, &[Field::Total]);
        Game {
            start: Board::tower(disks, Peg::A.into(), 3),
            goal: Board::tower(disks, listing.goal.into(), 3),
            ends_on: EndsOn::Goal,
            disks_above: Vec::new(),
            is_possible: None,
            forbids: |_, _, _| None,
            may_cover_smaller: false,
            length: Length::Fewest(values.total),
            guide: Guide::Transfer(Transfer { disks, from: Peg::A, to: listing.goal }),
            names: listing.pegs.map(String::from).into(),
            before: frame(listing.before),
            line: pattern(
                listing.line,
                &values,
                &[Field::Step, Field::Disk, Field::From, Field::To],
            ),
            atop: None,
            separator: rendered(&parse(listing.separator), &values),
            after: frame(listing.after),
            between: None,
        }
    }

    /// A tower of at most 40 disks, which may move between neighbouring pegs only.
    pub fn neighbours(listing: &Listing, disks: u32) -> Game {
        Game {
            forbids: |_, from, to| {
                (from.0.abs_diff(to.0) > 1).then_some("a disk may move only to a neighbouring peg")
            },
            length: Length::Fewest(3u64.pow(disks) - 1),
            guide: Guide::NeverBack,
            ..Game::tower(listing, disks)
        }
    }

    /// Any shortest way between two positions of at most 64 disks.
    pub fn route(listing: &Listing, start: &Position, goal: Position) -> Game {
        Game {
            start: Board::of(start),
            goal: Board::of(&goal),
            length: Length::Fewest(Route::shortest(start, &goal).total() as u64),
            guide: Guide::Towards(goal),
            ..Game::tower(listing, 0)
        }
    }

    /// Any list of this length between two boards, on pegs that are numbered from 1.
    pub fn between(listing: &Listing, start: Board, goal: Board, length: Length) -> Game {
        let names = (1..=start.piles.len()).map(|peg| peg.to_string()).collect();
        Game { start, goal, length, guide: Guide::None, names, ..Game::tower(listing, 0) }
    }

    pub fn is_solved(&self, board: &Board) -> bool {
        let pegs = match self.ends_on {
            EndsOn::Goal => return board.piles == self.goal.piles,
            EndsOn::AnyPeg => &board.piles[..],
            EndsOn::AnotherPeg => &board.piles[1..],
        };
        self.goal.tower_peg().is_some_and(|goal| pegs.contains(&self.goal.piles[goal.0]))
    }
}

fn pattern(template: &str, values: &Values, open: &[Field]) -> Pattern {
    let piece = |piece| match piece {
        Piece::Field(field, padding) if open.contains(&field) => Piece::Field(field, padding),
        fixed => Piece::Text(rendered(&[fixed], values)),
    };
    parse(template).into_iter().map(piece).collect()
}
