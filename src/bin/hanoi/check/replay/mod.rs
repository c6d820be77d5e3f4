//! Plays a program's moves, and reports the first thing wrong with them.
//!
//! A move that leaves the shortest way is only noted: a broken rule further on says more.

mod explain;

use super::finding::{Finding, Kind};
use super::game::{Game, Way};
use super::pattern::{Claim, Miss, Pattern, Wanted};
use super::referee::{self, Hop};
use super::stream::{Cursor, Place, Progress, Stream};
use crate::board::Board;
use hanoi::tower::Move;

struct Replay<'a> {
    game: &'a Game,
    board: Board,
    made: u64,
    last: Option<Hop>,
    detour: Option<Detour>,
}

/// The first move off the shortest way, and the pegs before it.
struct Detour {
    step: u64,
    place: Place,
    board: Board,
}

/// An announced number of moves that is not the fewest.
struct WrongCount {
    place: Place,
    text: String,
}

pub fn replay(game: &Game, stream: &mut Stream) -> Result<(), Finding> {
    let mut replay = Replay { game, board: game.start.clone(), made: 0, last: None, detour: None };
    let (opening, announced) = replay.frame("before", &game.before, stream)?;
    stream.commit(opening);
    match (replay.play(stream), announced) {
        (Ok(()), None) => {}
        (Ok(()), Some(count)) => return Err(replay.wrong_count(&count, true)),
        // A count that is true to the list is not the mistake.
        (Err(finding), Some(count)) if count.text != replay.made.to_string() => {
            let first = replay.wrong_count(&count, false);
            return Err(match finding.kind {
                Kind::Unfinished => first,
                _ => first.with(&format!("\nFurther on, {}", finding.text())),
            });
        }
        (Err(finding), Some(_)) => return Err(Finding { kind: Kind::WrongAnswer, ..finding }),
        (Err(finding), None) => return Err(finding),
    }
    let finding = match replay.frame("after", &game.after, stream) {
        Ok((closing, None)) => {
            stream.commit(closing);
            return Ok(());
        }
        Ok((_, Some(count))) => replay.wrong_count(&count, true),
        Err(finding) => finding,
    };
    Err(replay.surplus_move(stream).unwrap_or(finding))
}

/// Nothing may follow the last game.
pub fn finish(last: Option<&Game>, stream: &mut Stream) -> Result<(), Finding> {
    let replay = last.map(|game| Replay {
        game,
        board: game.goal.clone(),
        made: game.fewest,
        last: None,
        detour: None,
    });
    let surplus = replay.as_ref().and_then(|replay| replay.surplus_move(stream));
    if stream.ends() {
        return Ok(());
    }
    let place = stream.place(&stream.cursor());
    let more = |rule| Finding::new(Kind::WrongFormat, &place, rule).quoting(&place);
    Err(surplus.unwrap_or_else(|| match replay.filter(|replay| replay.game.after.0.is_empty()) {
        Some(replay) => more("this is not a move, and the output must end before it")
            .saying(replay.example())
            .with(&replay.drawn("The puzzle is already solved", &replay.board)),
        None => more("the output goes on after the end of the answer"),
    }))
}

impl Replay<'_> {
    /// Reads the text before or after the moves.
    fn frame(
        &self,
        side: &str,
        pattern: &Pattern,
        stream: &Stream,
    ) -> Result<(Progress, Option<WrongCount>), Finding> {
        let mut expected = Vec::new();
        pattern.render(&Claim::default(), self.game.fewest, &self.game.names, &mut expected);
        let (mut cursor, mut wrong) = (stream.cursor(), None);
        if cursor.text(&expected).is_err() {
            cursor = stream.cursor();
            let read = pattern.read(&mut cursor, &self.game.names, |start, text| {
                let text = String::from_utf8_lossy(text).into_owned();
                if text != self.game.fewest.to_string() && wrong.is_none() {
                    wrong = Some(WrongCount { place: stream.place(&start), text });
                }
            });
            if let Err(miss) = read {
                return Err(self.wrong_frame(side, &expected, &miss, stream));
            }
        }
        Ok((cursor.progress, wrong))
    }

    fn play(&mut self, stream: &mut Stream) -> Result<(), Finding> {
        let mut expected = Vec::new();
        while self.board != self.game.goal {
            let step = self.made + 1;
            let mut cursor = stream.cursor();
            let hop = match self.read_shortest(&mut cursor, &mut expected) {
                Some(hop) => hop,
                None => {
                    cursor = stream.cursor();
                    let (start, claim) =
                        self.read_move(&mut cursor).map_err(|miss| self.no_move(&miss, stream))?;
                    let hop = referee::allow(self.game, &self.board, step, &claim)
                        .map_err(|rule| self.broken(&rule, &stream.place(&start)))?;
                    if self.detour.is_none()
                        && !referee::is_shortest(self.game, &self.board, step, hop, self.last)
                    {
                        let (place, board) = (stream.place(&start), self.board.clone());
                        self.detour = Some(Detour { step, place, board });
                    }
                    hop
                }
            };
            stream.commit(cursor.progress);
            self.board.move_top(hop.0, hop.1);
            (self.made, self.last) = (step, Some(hop));
        }
        self.detour.as_ref().map_or(Ok(()), |detour| Err(self.too_long(detour)))
    }

    /// Where only one move is right, its text is tried first: it may not read back in one way only.
    fn read_shortest(&self, cursor: &mut Cursor, expected: &mut Vec<u8>) -> Option<Hop> {
        let (Way::Transfer(transfer), None) = (&self.game.way, &self.detour) else { return None };
        let best = transfer.nth_move((self.made + 1).into());
        expected.clear();
        expected.extend_from_slice(self.separator());
        self.game.forms[0].render(&claim_of(self.made + 1, best), 0, &self.game.names, expected);
        cursor.text(expected).ok().map(|()| (best.from.into(), best.to.into()))
    }

    fn separator(&self) -> &[u8] {
        if self.made == 0 {
            &[]
        } else {
            &self.game.separator
        }
    }

    /// Where the move starts, and what it claims.
    #[inline(always)]
    fn read_move<'c>(&self, cursor: &mut Cursor<'c>) -> Result<(Cursor<'c>, Claim), Miss<'c, '_>> {
        let separator = self.separator();
        cursor
            .text(separator)
            .map_err(|at| Miss { cursor: *cursor, wanted: Wanted::Text(separator, at) })?;
        let start = *cursor;
        let mut furthest = Miss { cursor: start, wanted: Wanted::Number };
        for form in &self.game.forms {
            *cursor = start;
            match form.read(cursor, &self.game.names, |_, _| ()) {
                Ok(claim) => return Ok((start, claim)),
                Err(miss) if miss.cursor.progress.length >= furthest.cursor.progress.length => {
                    furthest = miss
                }
                Err(_) => {}
            }
        }
        Err(furthest)
    }

    /// Whether the program is done with this game's moves here.
    fn moves_end(&self, mut cursor: Cursor) -> bool {
        if cursor.is_at_end() {
            return true;
        }
        let closed = self.game.after.read(&mut cursor, &self.game.names, |_, _| ()).is_ok();
        let next_case = |between: &String| {
            cursor.clone().text(between.as_bytes()).is_ok()
                && !(between.is_empty() && self.game.after.0.is_empty())
        };
        closed && (cursor.is_at_end() || self.game.between.as_ref().is_some_and(next_case))
    }
}

fn claim_of(step: u64, Move { disk, from, to }: Move) -> Claim {
    let (from, to) = (Some(from.into()), Some(to.into()));
    Claim { step: Some(step), disk: Some(disk.into()), atop: None, from, to }
}
