//! A program's output, seen through a window that moves along it.

use super::cursor::{Cursor, Progress};
use super::place::{advanced, line_around, Place, CONTEXT};
use super::white_space::{Forgiven, Strictness};
use std::io::{self, Read};

/// A cursor can always see this far, unless the output ends before.
const LOOKAHEAD: usize = 64 * 1024;

pub struct Stream<'a> {
    reader: &'a mut dyn Read,
    strictness: Strictness,
    buffer: Vec<u8>,
    at: usize,
    has_ended: bool,
    /// The line and the column of the buffer's first byte.
    origin: (u64, usize),
    /// The first bytes of the whole output.
    pub opening: Vec<u8>,
    pub forgiven: Forgiven,
    /// It has written `YES` or `NO` in another letter case.
    pub has_other_case: bool,
    /// A failed read, which ends the stream.
    pub failure: Option<io::Error>,
}

impl<'a> Stream<'a> {
    pub fn new(reader: &'a mut dyn Read, strictness: Strictness) -> Self {
        let mut stream = Stream {
            reader,
            strictness,
            buffer: Vec::new(),
            at: 0,
            has_ended: false,
            origin: (1, 1),
            opening: Vec::new(),
            forgiven: Forgiven::default(),
            has_other_case: false,
            failure: None,
        };
        stream.refill();
        stream.opening = stream.buffer.iter().take(CONTEXT).copied().collect();
        stream
    }

    pub fn cursor(&self) -> Cursor<'_> {
        let (before, window) = self.buffer.split_at(self.at);
        Cursor::new(before, window, self.has_ended, self.strictness)
    }

    pub fn commit(&mut self, progress: Progress) {
        self.at += progress.length;
        self.forgiven.add(progress.forgiven);
        if !self.has_ended && self.buffer.len() - self.at < LOOKAHEAD {
            self.refill();
        }
    }

    /// Passes over what may follow an answer. False if there is more.
    pub fn ends(&mut self) -> bool {
        while self.strictness >= Strictness::Forgiving {
            let rest = self.cursor().rest();
            let length = rest.iter().take_while(|byte| b" \t\r\n".contains(byte)).count();
            if length == 0 {
                break;
            }
            let mut forgiven =
                Forgiven { ending: rest[..length].contains(&b'\n'), ..self.forgiven };
            forgiven.add_blanks(&rest[..length]);
            self.commit(Progress { length, forgiven });
        }
        self.cursor().is_cut_off()
    }

    pub fn place(&self, cursor: &Cursor) -> Place {
        let (before, after) = self.buffer.split_at(self.at + cursor.progress.length);
        let (line, column) = advanced(self.origin, before);
        let (left, right) = line_around(before, after);
        let has_line_break = after.len() > right.len();
        Place { line, column, left, right, is_at_end: cursor.is_at_end(), has_line_break }
    }

    fn refill(&mut self) {
        let dropped = self.at.saturating_sub(CONTEXT);
        self.origin = advanced(self.origin, &self.buffer[..dropped]);
        self.buffer.drain(..dropped);
        self.at -= dropped;
        let wanted = 8 * LOOKAHEAD;
        let kept = self.buffer.len();
        let read = self.reader.take(wanted as u64).read_to_end(&mut self.buffer);
        self.has_ended = !matches!(read, Ok(length) if length == wanted);
        self.failure = read.err();
        // The C library there adds a CR to each line, so that is not the program's doing.
        if cfg!(windows) {
            let new = self.buffer.split_off(kept.saturating_sub(1));
            for line in new.split_inclusive(|&byte| byte == b'\n') {
                match line.strip_suffix(b"\r\n") {
                    Some(text) => self.buffer.extend(text.iter().chain(b"\n")),
                    None => self.buffer.extend(line),
                }
            }
        }
    }
}
