//! The words for each mistake in a list of moves.

use super::{claim_of, Detour, Replay, WrongCount};
use crate::board::{Board, PegIndex};
use crate::check::finding::{moves, Finding, Kind};
use crate::check::game::Way;
use crate::check::pattern::{Miss, Wanted};
use crate::check::stream::{is_continuation, Place, Stream};
use crate::check::{hints, referee};
use crate::picture::picture;
use crate::text::shortened;
use hanoi::tower::{Move, Peg};

impl Replay<'_> {
    pub(super) fn drawn(&self, title: &str, board: &Board) -> String {
        format!("\n{title}:\n{}", picture(board, &self.game.names))
    }

    fn name(&self, peg: impl Into<PegIndex>) -> &str {
        &self.game.names[peg.into().0]
    }

    pub(super) fn example(&self) -> String {
        let (from, to) = (Peg::A, Peg::B);
        let best = referee::best_move(self.game, &self.board);
        let claim = best
            .map_or(claim_of(1, Move { disk: 1, from, to }), |best| claim_of(self.made + 1, best));
        let mut text = Vec::new();
        self.game.forms[0].render(&claim, 0, &self.game.names, &mut text);
        let text = String::from_utf8_lossy(&text);
        format!("A move looks like `{}`.", text.trim_end_matches('\n'))
    }

    fn missed(&self, miss: &Miss, place: &Place) -> String {
        let wanted = match miss.wanted {
            Wanted::Number => "a number".to_string(),
            Wanted::Peg => match &self.game.names[..] {
                [first, second, third] => format!("a peg ({first}, {second} or {third})"),
                names => format!("a peg (1 to {})", names.len()),
            },
            Wanted::Text(text, at) => {
                let start = (0..=at).rfind(|&at| !is_continuation(text[at])).unwrap_or(0);
                match String::from_utf8_lossy(&text[start..]).split('\n').next() {
                    Some("") | None => "the end of the line".to_string(),
                    Some(text) => format!("`{}`", shortened(text, 30)),
                }
            }
        };
        let is_inside = place.right.first().is_some_and(|&byte| is_continuation(byte));
        let column = place.column - usize::from(is_inside && place.column > 1);
        format!("at column {column}, expected {wanted}")
    }

    pub(super) fn wrong_frame(
        &self,
        side: &str,
        expected: &[u8],
        miss: &Miss,
        stream: &Stream,
    ) -> Finding {
        let place = stream.place(&miss.cursor);
        let finding = if place.is_at_end && place.left.is_empty() {
            Finding::new(Kind::Unfinished, &place, "the output stops early")
        } else {
            let rule = format!("the text {side} the moves differs: {}", self.missed(miss, &place));
            Finding::new(Kind::WrongFormat, &place, rule).pointing(&place)
        };
        let expected = String::from_utf8_lossy(expected);
        let expected = match expected.strip_suffix('\n').unwrap_or(&expected) {
            "" => "a line break".to_string(),
            text => format!("`{}`", shortened(text, 60)),
        };
        finding.saying(format!("What comes {side} the moves is {expected}."))
    }

    pub(super) fn no_move(&self, miss: &Miss, stream: &Stream) -> Finding {
        if self.moves_end(stream.cursor()) || miss.cursor.is_cut_off() {
            return self.stopped(stream, miss.cursor.is_cut_off() || stream.cursor().is_at_end());
        }
        let place = stream.place(&miss.cursor);
        Finding::new(
            Kind::WrongFormat,
            &place,
            format!("this is not a move: {}", self.missed(miss, &place)),
        )
        .pointing(&place)
        .saying(self.example())
        .with(&self.drawn(&format!("The pegs after {}", moves(self.made)), &self.board))
    }

    pub(super) fn broken(&self, rule: &str, place: &Place) -> Finding {
        let pegs = self.drawn("The pegs before this move", &self.board);
        Finding::new(Kind::WrongAnswer, place, rule).quoting(place).with(&pegs)
    }

    fn stopped(&self, stream: &Stream, nothing_follows: bool) -> Finding {
        let mut place = stream.place(&stream.cursor());
        let (made, fewest) = (moves(self.made), self.game.fewest);
        let pegs = self.drawn(&format!("The pegs after {made}"), &self.board);
        let ends = (self.board.tower_peg(), self.game.goal.tower_peg());
        if let ((Some(reached), Some(goal)), true) = (ends, self.board != self.game.start) {
            let (reached, goal) = (self.name(reached), self.name(goal));
            place.line -= u64::from(place.column == 1);
            let finding = Finding::new(
                Kind::WrongAnswer,
                &place,
                "every move is legal, but the tower ends on the wrong peg",
            );
            return match self.made == fewest
                && matches!(self.game.way, Way::Transfer(_) | Way::ManyPegs)
            {
                true => finding.saying(format!(
                    "It is a perfect solution to {reached}, but the goal is {goal}."
                )),
                false => finding.saying(format!("It stands on {reached}, but the goal is {goal}.")),
            }
            .with(&pegs);
        }
        let is_right_so_far = self.detour.is_none() && nothing_follows;
        let kind = if is_right_so_far { Kind::Unfinished } else { Kind::WrongAnswer };
        let rule = format!("the list stops early, after {made}; the shortest way has {fewest}");
        let finding = Finding::new(kind, &place, rule);
        match self.detour.as_ref().filter(|_| !matches!(self.game.way, Way::ManyPegs)) {
            Some(Detour { step, place, .. }) => {
                finding.saying(format!("Move {step}, on line {}, left that way.", place.line))
            }
            None => finding,
        }
        .with(&pegs)
    }

    pub(super) fn too_long(&self, Detour { step, place, board }: &Detour) -> Finding {
        let (made, fewest) = (moves(self.made), self.game.fewest);
        let suffice = if fewest == 1 { "suffices" } else { "suffice" };
        let rule = format!("legal but too long: {made} where {fewest} {suffice}");
        let advice = match (&self.game.way, referee::best_move(self.game, board)) {
            (_, Some(Move { disk, from, to })) => format!(
                "Move {step} leaves the shortest way, which takes disk {disk} from {} to {}.",
                self.name(from),
                self.name(to)
            ),
            (Way::Neighbours, _) => {
                format!("Move {step} leaves the shortest way: it undoes the move before.")
            }
            _ => format!(
                "A shortest way has ended before move {step}. Try parking another number of disks."
            ),
        };
        let pegs = self.drawn("The pegs before this move", board);
        Finding::new(Kind::WrongAnswer, place, rule).quoting(place).saying(advice).with(&pegs)
    }

    pub(super) fn surplus_move(&self, stream: &Stream) -> Option<Finding> {
        let (start, _) = self.read_move(&mut stream.cursor()).ok()?;
        let rule = format!("the list goes on after the end: {} solved it", moves(self.made));
        Some(self.broken(&rule, &stream.place(&start)))
    }

    pub(super) fn wrong_count(
        &self,
        WrongCount { place, text }: &WrongCount,
        moves_are_right: bool,
    ) -> Finding {
        let (announced, fewest) = (shortened(text, 40), self.game.fewest.to_string());
        let plural = if text == "1" { "" } else { "s" };
        let rule = match moves_are_right {
            true => {
                format!("the count disagrees: it announces {announced} move{plural} but lists {fewest}")
            }
            false => format!(
                "the count disagrees: it announces {announced} move{plural}, but the fewest is {fewest}"
            ),
        };
        let finding = Finding::new(Kind::WrongAnswer, place, rule).quoting(place);
        hints::about_number(finding, &fewest, text)
    }
}
