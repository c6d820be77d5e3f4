//! Plays a program's moves, and reports the first thing wrong with them.
//!
//! A move that leaves the shortest way is only noted, because a broken rule further on says more.

mod explain;

use super::cursor::{Cursor, Progress};
use super::finding::{Finding, Kind};
use super::pattern::{self, Claim, Expected, ReadFailure};
use super::place::Place;
use super::referee::{self, Hop};
use super::stream::Stream;
use crate::rules::board::Board;
use crate::rules::game::{Game, Guide, Length, Pattern};
use crate::text::trim_start;
use hanoi::internal::template::Piece;
use hanoi::tower::Move;

struct Replay<'a> {
    game: &'a Game,
    board: Board,
    made: u64,
    last: Option<Hop>,
    detour: Option<Detour>,
    /// The next moves of a shortest way, the nearest last.
    plan: Vec<Move>,
}

/// The first move off the shortest way, and the pegs before it.
struct Detour {
    step: u64,
    place: Place,
    board: Board,
}

/// An announced number of moves that is not known to be right.
struct Count {
    place: Place,
    text: String,
}

/// Gives the number of moves that were made.
pub fn replay(game: &Game, stream: &mut Stream) -> Result<u64, Finding> {
    let mut replay = Replay::new(game, &game.start, 0);
    if let Some(finding) = replay.opposite_answer(stream) {
        return Err(finding);
    }
    let before = opening_as_spelled(game, stream);
    let (opening, announced) =
        replay.frame("before", before.as_ref().unwrap_or(&game.before), stream)?;
    stream.has_other_case |= before.is_some();
    stream.commit(opening);
    let played = replay.play(stream);
    // A count that is true to the list is not the mistake.
    match (played, announced.filter(|count| count.text != replay.made.to_string())) {
        (Ok(()), None) => {}
        (Ok(()), Some(count)) => return Err(replay.wrong_count(&count, true)),
        (Err(finding), Some(count)) if matches!(game.length, Length::Fewest(_)) => {
            let first = replay.wrong_count(&count, false);
            return Err(match finding.kind {
                Kind::Unfinished => first,
                _ => first.with(&format!("\nFurther on, {}", finding.text())),
            });
        }
        (Err(finding), Some(count)) if finding.kind == Kind::Unfinished && replay.made == 0 => {
            return Err(replay.missing_moves(&count))
        }
        (Err(finding), _) => return Err(finding),
    }
    let finding = match replay.frame("after", &game.after, stream) {
        Ok((closing, None)) => {
            stream.commit(closing);
            return Ok(replay.made);
        }
        Ok((_, Some(count))) => replay.wrong_count(&count, true),
        Err(finding) => finding,
    };
    Err(replay.surplus_move(stream).unwrap_or(finding))
}

/// The next word of the output, if it is `word` in any letter case.
fn spelling<'a>(word: &str, cursor: &Cursor<'a>) -> Option<&'a [u8]> {
    let start = trim_start(cursor.rest()).get(..word.len())?;
    start.eq_ignore_ascii_case(word.as_bytes()).then_some(start)
}

/// The text before the moves, if the output writes its `YES` or `NO` in another letter case.
fn opening_as_spelled(game: &Game, stream: &Stream) -> Option<Pattern> {
    let word = if game.is_possible? { "YES" } else { "NO" };
    let spelled = spelling(word, &stream.cursor()).filter(|found| *found != word.as_bytes())?;
    let mut before = game.before.clone();
    if let Some(Piece::Text(text)) = before.first_mut() {
        *text = text.replace(word, &String::from_utf8_lossy(spelled));
    }
    Some(before)
}

/// Nothing may follow the last game, which comes with its number of moves.
pub fn finish(last: Option<&(Game, u64)>, stream: &mut Stream) -> Result<(), Finding> {
    let replay = last.map(|(game, made)| Replay::new(game, &game.goal, *made));
    let surplus = replay.as_ref().and_then(|replay| replay.surplus_move(stream));
    if stream.ends() {
        return Ok(());
    }
    // Empty lines may stand before a surplus move.
    let surplus = surplus.or_else(|| replay.as_ref()?.surplus_move(stream));
    let place = stream.place(&stream.cursor());
    let more = |rule| Finding::new(Kind::WrongFormat, &place, rule).quoting(&place);
    Err(surplus.unwrap_or_else(|| match replay.filter(|replay| replay.game.after.is_empty()) {
        Some(replay) => more("the output must end before this line")
            .with(&replay.drawn("The puzzle is already solved", &replay.board)),
        None => more("the output goes on after the end of the answer"),
    }))
}

impl<'a> Replay<'a> {
    fn new(game: &'a Game, board: &Board, made: u64) -> Self {
        Replay { game, board: board.clone(), made, last: None, detour: None, plan: Vec::new() }
    }

    /// Reads the text before or after the moves.
    fn frame(
        &self,
        side: &str,
        frame: &Pattern,
        stream: &Stream,
    ) -> Result<(Progress, Option<Count>), Finding> {
        let (Length::Fewest(total) | Length::AtMost(total)) = self.game.length;
        let is_known = matches!(self.game.length, Length::Fewest(_));
        let mut expected = Vec::new();
        pattern::render(frame, &Claim::default(), total, &self.game.names, &mut expected);
        let mut cursor = stream.cursor();
        let mut doubtful = None;
        if !is_known || cursor.text(&expected).is_err() {
            cursor = stream.cursor();
            let read = pattern::read(frame, &mut cursor, &self.game.names, |start, text| {
                let text = String::from_utf8_lossy(text).into_owned();
                if doubtful.is_none() && (!is_known || text != total.to_string()) {
                    doubtful = Some(Count { place: stream.place(&start), text });
                }
            });
            if let Err(failure) = read {
                return Err(self.wrong_frame(side, &expected, &failure, stream));
            }
        }
        Ok((cursor.progress, doubtful))
    }

    fn play(&mut self, stream: &mut Stream) -> Result<(), Finding> {
        let mut expected = Vec::new();
        while !self.is_over(stream) {
            let step = self.made + 1;
            let mut cursor = stream.cursor();
            let hop = match self.read_best_move(&mut cursor, &mut expected) {
                Some(hop) => hop,
                None => {
                    cursor = stream.cursor();
                    let read = self.read_move(&mut cursor);
                    let (start, claim) = read.map_err(|failure| self.no_move(&failure, stream))?;
                    let hop = referee::allow(self.game, &self.board, step, &claim)
                        .map_err(|rule| self.broken(&rule, &stream.place(&start)))?;
                    if self.detour.is_none()
                        && !referee::is_shortest(self.game, &self.board, step, hop, self.last)
                    {
                        let place = stream.place(&start);
                        let board = self.board.clone();
                        self.detour = Some(Detour { step, place, board });
                    }
                    self.plan.clear();
                    hop
                }
            };
            stream.commit(cursor.progress);
            self.board.pull_out(hop.from, hop.above, hop.to);
            (self.made, self.last) = (step, Some(hop));
        }
        if !self.game.is_solved(&self.board) {
            return Err(self.stopped(stream, true));
        }
        self.detour.as_ref().map_or(Ok(()), |detour| Err(self.too_long(detour)))
    }

    /// A list that need not be shortest may pass through its goal. So it ends with the output, or
    /// with the `YES` or `NO` of the next case.
    fn is_over(&self, stream: &Stream) -> bool {
        match self.game.length {
            Length::Fewest(_) => self.game.is_solved(&self.board),
            Length::AtMost(_) => {
                let cursor = stream.cursor();
                let starts = |word: &&str| spelling(word, &cursor).is_some();
                cursor.is_at_end()
                    || self.game.is_possible.is_some() && ["YES", "NO"].iter().any(starts)
            }
        }
    }

    /// Tries the text of a move that is known to be right. That is fast, and also works for a
    /// format whose lines can be read in more than one way.
    fn read_best_move(&mut self, cursor: &mut Cursor, expected: &mut Vec<u8>) -> Option<Hop> {
        let best = match (&self.game.guide, &self.detour) {
            (Guide::Transfer(transfer), None) => transfer.nth_move((self.made + 1).into()),
            (Guide::Towards(goal), None) => {
                if self.plan.is_empty() {
                    let route = hanoi::route::Route::shortest(&self.board.position(), goal);
                    self.plan.extend(route.moves().take(256));
                    self.plan.reverse();
                }
                self.plan.pop()?
            }
            _ => return None,
        };
        expected.clear();
        expected.extend_from_slice(self.separator());
        pattern::render(
            &self.game.line,
            &claim_of(self.made + 1, best),
            0,
            &self.game.names,
            expected,
        );
        cursor.text(expected).ok().map(|()| best.into())
    }

    fn separator(&self) -> &'a [u8] {
        if self.made == 0 { "" } else { &self.game.separator }.as_bytes()
    }

    /// Gives where the move starts, and what it claims.
    #[inline(always)]
    fn read_move<'c>(
        &self,
        cursor: &mut Cursor<'c>,
    ) -> Result<(Cursor<'c>, Claim), ReadFailure<'c, 'a>> {
        let text = |cursor: &mut Cursor<'c>, text: &'a [u8]| {
            cursor
                .text(text)
                .map_err(|at| ReadFailure { cursor: *cursor, expected: Expected::Text(text, at) })
        };
        text(cursor, self.separator())?;
        let start = *cursor;
        let mut claim = pattern::read(&self.game.line, cursor, &self.game.names, |_, _| ())?;
        if let Some(word) = self.game.atop {
            let mut ahead = *cursor;
            if ahead.text(word.as_bytes()).is_ok() {
                *cursor = ahead;
                claim.atop = Some(pattern::plain_number(cursor)?);
            }
            text(cursor, b"\n")?;
        }
        Ok((start, claim))
    }

    /// Whether the program is done with this game's moves here.
    fn moves_end(&self, mut cursor: Cursor) -> bool {
        if cursor.is_at_end() {
            return true;
        }
        let closed =
            pattern::read(&self.game.after, &mut cursor, &self.game.names, |_, _| ()).is_ok();
        let next_case = |between: &String| {
            cursor.clone().text(between.as_bytes()).is_ok()
                && !(between.is_empty() && self.game.after.is_empty())
        };
        closed && (cursor.is_at_end() || self.game.between.as_ref().is_some_and(next_case))
    }
}

fn claim_of(step: u64, Move { disk, from, to }: Move) -> Claim {
    let (from, to) = (Some(from.into()), Some(to.into()));
    Claim { step: Some(step), disk: Some(disk.into()), atop: None, from, to }
}
