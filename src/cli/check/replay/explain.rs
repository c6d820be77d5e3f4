//! The words for each mistake in a list of moves.

use super::{claim_of, spelling, Count, Detour, Replay};
use crate::check::finding::{Finding, Kind};
use crate::check::pattern::{self, Expected, ReadFailure};
use crate::check::place::{is_continuation, Place};
use crate::check::stream::Stream;
use crate::check::{hints, referee};
use crate::rules::board::{Board, PegIndex};
use crate::rules::game::{EndsOn, Guide, Length};
use crate::show::picture;
use crate::text::{counted, shortened};
use hanoi::internal::template::{Field, Piece};
use hanoi::tower::{Move, Peg};

impl Replay<'_> {
    pub(super) fn drawn(&self, title: &str, board: &Board) -> String {
        let legend = if board.sizes.is_empty() {
            ""
        } else {
            "Disks are numbered from the top of the starting tower. Equal disks are equally wide.\n"
        };
        format!("\n{title}:\n{}{legend}", picture(board, &self.game.names))
    }

    fn name(&self, peg: impl Into<PegIndex>) -> &str {
        &self.game.names[peg.into().0]
    }

    fn moves(&self) -> String {
        counted(self.made, "move")
    }

    pub(super) fn example(&self) -> String {
        let any = claim_of(1, Move { disk: 1, from: Peg::A, to: Peg::B });
        let best = referee::best_move(self.game, &self.board);
        let claim = best.map_or(any, |best| claim_of(self.made + 1, best));
        let mut text = Vec::new();
        pattern::render(&self.game.line, &claim, 0, &self.game.names, &mut text);
        format!("A move looks like `{}`.", String::from_utf8_lossy(&text).trim_end_matches('\n'))
    }

    fn expectation(&self, failure: &ReadFailure, place: &Place) -> String {
        let expected = match failure.expected {
            Expected::Number => "a number".to_string(),
            Expected::Peg => match &self.game.names[..] {
                [first, second, third] => format!("a peg ({first}, {second} or {third})"),
                names => format!("a peg ({} to {})", names[0], names[names.len() - 1]),
            },
            Expected::Text(text, at) => {
                let start = (0..=at).rfind(|&at| !is_continuation(text[at])).unwrap_or(0);
                match String::from_utf8_lossy(&text[start..]).split('\n').next() {
                    Some("") | None => "the end of the line".to_string(),
                    Some(text) => format!("`{}`", shortened(text, 30)),
                }
            }
        };
        let is_inside = place.right.first().is_some_and(|&byte| is_continuation(byte));
        let column = place.column - usize::from(is_inside && place.column > 1);
        let found = if has_blank_for_peg(failure, place) { ", found a blank" } else { "" };
        format!("at column {column}, expected {expected}{found}")
    }

    /// For `YES` in place of `NO`, or the other way round.
    pub(super) fn opposite_answer(&self, stream: &Stream) -> Option<Finding> {
        let (opposite, rule) = if self.game.is_possible? {
            ("NO", "it says NO, but this case can be solved")
        } else {
            ("YES", "it says YES, but this case cannot be solved")
        };
        let mut cursor = stream.cursor();
        cursor.skip_to_word();
        let place = stream.place(&cursor);
        let is_opposite = spelling(opposite, &cursor).is_some();
        is_opposite.then(|| Finding::new(Kind::WrongAnswer, &place, rule).quoting(&place))
    }

    pub(super) fn wrong_frame(
        &self,
        side: &str,
        expected: &[u8],
        failure: &ReadFailure,
        stream: &Stream,
    ) -> Finding {
        let place = stream.place(&failure.cursor);
        let is_count = |piece: &Piece<String>| matches!(piece, Piece::Field(Field::Total, _));
        let starts_with_count = self.made == 0 && self.game.before.iter().any(is_count);
        let finding = if place.is_at_end && place.left.is_empty() {
            Finding::new(Kind::Unfinished, &place, "the output stops early")
        } else if starts_with_count && self.read_move(&mut stream.cursor()).is_ok() {
            let rule = "this is a move, but the count must be the first line";
            Finding::new(Kind::WrongFormat, &place, rule).quoting(&place)
        } else {
            let rule =
                format!("the text {side} the moves differs: {}", self.expectation(failure, &place));
            Finding::new(Kind::WrongFormat, &place, rule).pointing(&place)
        };
        let expected = String::from_utf8_lossy(expected);
        let expected = match expected.strip_suffix('\n').unwrap_or(&expected) {
            _ if self.game.is_possible == Some(true) => "`YES`, and then their number".to_string(),
            _ if self.game.is_possible == Some(false) => {
                return finding.saying("The answer is `NO`.")
            }
            _ if matches!(self.game.length, Length::AtMost(_)) => "their number".to_string(),
            "" => "a line break".to_string(),
            text => format!("`{}`", shortened(text, 60)),
        };
        finding.saying(format!("What comes {side} the moves is {expected}."))
    }

    pub(super) fn no_move(&self, failure: &ReadFailure, stream: &Stream) -> Finding {
        if self.moves_end(stream.cursor()) || failure.cursor.is_cut_off() {
            return self
                .stopped(stream, failure.cursor.is_cut_off() || stream.cursor().is_at_end());
        }
        let place = stream.place(&failure.cursor);
        let rule = format!("this is not a move: {}", self.expectation(failure, &place));
        let pegs = self.drawn(&format!("The pegs after {}", self.moves()), &self.board);
        let has_blank_for_peg = has_blank_for_peg(failure, &place);
        Finding { has_blank_for_peg, ..Finding::new(Kind::WrongFormat, &place, rule) }
            .pointing(&place)
            .saying(self.example())
            .with(&pegs)
    }

    pub(super) fn broken(&self, rule: &str, place: &Place) -> Finding {
        let pegs = self.drawn("The pegs before this move", &self.board);
        Finding::new(Kind::WrongAnswer, place, rule).quoting(place).with(&pegs)
    }

    /// For a list that ends before its goal is reached.
    pub(super) fn stopped(&self, stream: &Stream, nothing_follows: bool) -> Finding {
        let mut place = stream.place(&stream.cursor());
        let made = self.moves();
        let pegs = self.drawn(&format!("The pegs after {made}"), &self.board);
        let fewest = match self.game.length {
            Length::Fewest(fewest) => Some(fewest),
            Length::AtMost(_) => None,
        };
        let last_line = place.line - u64::from(place.column == 1 && place.line > 1);
        let towers = self.board.tower_peg().zip(self.game.goal.tower_peg());
        if let Some((reached, goal)) = towers.filter(|_| self.board != self.game.start) {
            place.line = last_line;
            let finding = |rule| {
                Finding::new(Kind::WrongAnswer, &place, format!("every move is legal, but {rule}"))
            };
            if reached == goal || self.game.ends_on != EndsOn::Goal {
                return finding("the disks end in the wrong order").with(&pegs);
            }
            let is_perfect =
                fewest == Some(self.made) && !matches!(self.game.guide, Guide::Towards(_));
            let opening = if is_perfect { "It is a perfect solution to" } else { "It stands on" };
            let reached = self.name(reached);
            let goal = self.name(goal);
            let sentence = format!("{opening} {reached}, but the goal is {goal}.");
            return finding("the tower ends on the wrong peg").saying(sentence).with(&pegs);
        }
        let rule = match fewest.filter(|&fewest| self.made < fewest) {
            Some(fewest) => {
                format!("the list stops early, after {made}; the shortest way has {fewest}")
            }
            None => {
                place.line = last_line;
                format!("every move is legal, but after {made} the puzzle is not solved")
            }
        };
        let is_right_so_far = self.detour.is_none() && nothing_follows;
        let finding = Finding::new(
            if is_right_so_far { Kind::Unfinished } else { Kind::WrongAnswer },
            &place,
            rule,
        );
        let finding = Finding { has_wrong_values: self.made > 0, ..finding };
        match self.detour.as_ref().filter(|_| !matches!(self.game.guide, Guide::None)) {
            Some(Detour { step, place, .. }) => finding
                .saying(format!("Move {step}, on line {}, leaves the shortest way.", place.line)),
            None => finding,
        }
        .with(&pegs)
    }

    pub(super) fn too_long(&self, Detour { step, place, board }: &Detour) -> Finding {
        let (Length::Fewest(fewest) | Length::AtMost(fewest)) = self.game.length;
        let suffice = if fewest == 1 { "suffices" } else { "suffice" };
        let rule = format!("legal but too long: {} where {fewest} {suffice}", self.moves());
        let advice = match (&self.game.guide, referee::best_move(self.game, board)) {
            (_, Some(Move { disk, from, to })) => {
                let (from, to) = (self.name(from), self.name(to));
                format!("Move {step} leaves the shortest way, which takes disk {disk} from {from} to {to}.")
            }
            (Guide::NeverBack, _) => {
                format!("Move {step} leaves the shortest way: it undoes the move before.")
            }
            _ => format!("A shortest way has ended before move {step}."),
        };
        let pegs = self.drawn("The pegs before this move", board);
        Finding::new(Kind::WrongAnswer, place, rule).quoting(place).saying(advice).with(&pegs)
    }

    pub(super) fn surplus_move(&self, stream: &Stream) -> Option<Finding> {
        let (start, _) = self.read_move(&mut stream.cursor()).ok()?;
        let rule = format!("the list goes on after the end: {} solved it", self.moves());
        Some(self.broken(&rule, &stream.place(&start)))
    }

    pub(super) fn missing_moves(&self, Count { place, text }: &Count) -> Finding {
        let announced = counted(shortened(text, 40), "move");
        let rule = format!("it announces {announced}, but the moves are missing");
        Finding::new(Kind::Unfinished, place, rule).saying("Print each move after the count.")
    }

    pub(super) fn wrong_count(
        &self,
        Count { place, text }: &Count,
        moves_are_right: bool,
    ) -> Finding {
        let (right, contrast) = match self.game.length {
            Length::Fewest(fewest) if !moves_are_right => (fewest, ", but the fewest is"),
            _ => (self.made, " but lists"),
        };
        let announced = counted(shortened(text, 40), "move");
        let rule = format!("the count disagrees: it announces {announced}{contrast} {right}");
        let finding = Finding::new(Kind::WrongAnswer, place, rule).quoting(place);
        hints::about_number(finding, &right.to_string(), text)
    }
}

fn has_blank_for_peg(failure: &ReadFailure, place: &Place) -> bool {
    matches!(failure.expected, Expected::Peg) && place.right.first() == Some(&b' ')
}
