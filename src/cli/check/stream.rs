//! A program's output, seen through a window that moves along it.

use std::io::{self, Read};

/// A cursor can always see this far, unless the output ends before.
const LOOKAHEAD: usize = 64 * 1024;
/// How much is kept on each side of a place, to show it.
pub const CONTEXT: usize = 1024;

/// From the strictest to the mildest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Strictness {
    Exact,
    /// As judges with a presentation error do, forgive CRLF and nothing else.
    CrlfOnly,
    /// As most judges do, forgive white space at the ends of lines and of the output.
    Forgiving,
    /// As ZeroJudge does, also skip empty lines, and white space at the starts of lines.
    Trimming,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Forgiven {
    crlf: bool,
    spaces: bool,
    ending: bool,
    trimmed: bool,
}

impl Forgiven {
    pub fn add(&mut self, other: Forgiven) {
        self.crlf |= other.crlf;
        self.spaces |= other.spaces;
        self.ending |= other.ending;
        self.trimmed |= other.trimmed;
    }

    pub fn remarks(self) -> Vec<String> {
        let kinds = [
            (self.crlf, "CRLF line ends"),
            (self.spaces, "spaces at line ends"),
            (self.ending, "the line breaks at the very end"),
        ];
        let found: Vec<_> =
            kinds.iter().filter(|(is_found, _)| *is_found).map(|(_, name)| *name).collect();
        let mut remarks = Vec::new();
        if !found.is_empty() {
            remarks.push(format!("forgiven, as on most judges: {}", found.join(", ")));
        }
        if self.trimmed {
            remarks.push(
                "your white space differs, but ZeroJudge skips empty lines and trims each line"
                    .into(),
            );
        }
        remarks
    }

    fn add_blanks(&mut self, blanks: &[u8]) {
        self.crlf |= blanks.contains(&b'\r');
        self.spaces |= blanks.iter().any(|blank| b" \t".contains(blank));
    }
}

/// A spot in the output, with the text of its line on both sides.
pub struct Place {
    pub line: u64,
    pub column: usize,
    pub left: Vec<u8>,
    pub right: Vec<u8>,
    /// Nothing but white space follows.
    pub is_at_end: bool,
    pub has_line_break: bool,
}

/// Reads ahead without moving the stream. `Stream::commit` then moves it.
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    window: &'a [u8],
    has_ended: bool,
    /// Only blanks lie between the last line break and the window. It is set only for trimming.
    opens_line: bool,
    strictness: Strictness,
    pub progress: Progress,
}

#[derive(Clone, Copy, Default)]
pub struct Progress {
    pub length: usize,
    forgiven: Forgiven,
}

impl<'a> Cursor<'a> {
    pub fn rest(&self) -> &'a [u8] {
        &self.window[self.progress.length..]
    }

    /// Not even a line break follows.
    pub fn is_cut_off(&self) -> bool {
        self.has_ended && self.rest().is_empty()
    }

    pub fn is_at_end(&self) -> bool {
        self.has_ended && self.rest().iter().all(u8::is_ascii_whitespace)
    }

    /// Reads `expected`, or stops where it differs and tells how much of it was there.
    #[inline(always)]
    pub fn text(&mut self, expected: &[u8]) -> Result<(), usize> {
        if expected.is_empty() || self.rest().starts_with(expected) {
            self.progress.length += expected.len();
            return Ok(());
        }
        // On a copy, so that the cursor itself can stay in registers.
        let mut copy = *self;
        let read = copy.text_by_bytes(expected);
        self.progress = copy.progress;
        read
    }

    fn text_by_bytes(&mut self, expected: &[u8]) -> Result<(), usize> {
        for (index, &byte) in expected.iter().enumerate() {
            if self.rest().first() == Some(&byte) {
                self.progress.length += 1;
            } else if !self.forgive_at_line_start(byte) && !self.forgive(byte) {
                return Err(index);
            }
        }
        Ok(())
    }

    fn forgive_at_line_start(&mut self, expected: u8) -> bool {
        let read = &self.window[..self.progress.length];
        if self.strictness != Strictness::Trimming
            || !ends_at_line_start(read).unwrap_or(self.opens_line)
        {
            return false;
        }
        let skipped = self.rest().iter().take_while(|byte| byte.is_ascii_whitespace()).count();
        if b" \n".contains(&expected) {
            // What the rule for line ends forgives keeps its usual remark.
            if self.forgive(expected) {
                return true;
            }
        } else if self.rest().get(skipped) == Some(&expected) {
            self.progress.length += skipped + 1;
        } else {
            return false;
        }
        self.progress.forgiven.trimmed = true;
        true
    }

    fn forgive(&mut self, expected: u8) -> bool {
        if self.strictness == Strictness::Exact || !b" \n".contains(&expected) {
            return false;
        }
        let rest = self.rest();
        if self.strictness == Strictness::CrlfOnly {
            let is_crlf = expected == b'\n' && rest.starts_with(b"\r\n");
            self.progress.length += 2 * usize::from(is_crlf);
            self.progress.forgiven.crlf |= is_crlf;
            return is_crlf;
        }
        let blanks = rest.iter().take_while(|byte| b" \t\r".contains(byte)).count();
        let forgiven = &mut self.progress.forgiven;
        match (rest.get(blanks), expected) {
            (Some(b'\n'), b'\n') => self.progress.length += 1,
            (Some(b'\n'), _) => forgiven.spaces = true,
            (None, b'\n') if self.has_ended => forgiven.ending = true,
            (None, _) if self.has_ended => forgiven.spaces = true,
            _ => return false,
        }
        forgiven.add_blanks(&rest[..blanks]);
        self.progress.length += blanks;
        true
    }
}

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
            failure: None,
        };
        stream.refill();
        stream.opening = stream.buffer.iter().take(CONTEXT).copied().collect();
        stream
    }

    pub fn cursor(&self) -> Cursor<'_> {
        let (window, progress) = (&self.buffer[self.at..], Progress::default());
        let opens_line = self.strictness == Strictness::Trimming
            && ends_at_line_start(&self.buffer[..self.at]).unwrap_or(true);
        Cursor {
            window,
            has_ended: self.has_ended,
            opens_line,
            strictness: self.strictness,
            progress,
        }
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

/// Whether only blanks follow the last line break. `None` if the text is all blanks.
fn ends_at_line_start(text: &[u8]) -> Option<bool> {
    text.iter().rfind(|byte| !b" \t\r".contains(byte)).map(|&byte| byte == b'\n')
}

/// The end of the last line of `before`, and the first line of `after`.
pub fn line_around(before: &[u8], after: &[u8]) -> (Vec<u8>, Vec<u8>) {
    let in_line = |byte: &&u8| **byte != b'\n';
    let length = before.iter().rev().take(CONTEXT).take_while(in_line).count();
    let right = after.iter().take(CONTEXT).take_while(in_line).copied().collect();
    (before[before.len() - length..].to_vec(), right)
}

/// The line and the column after `text`.
fn advanced((line, column): (u64, usize), text: &[u8]) -> (u64, usize) {
    // Summed in bytes, which the compiler does many at a time.
    let in_chunk = |chunk: &[u8]| chunk.iter().map(|&byte| u8::from(byte == b'\n')).sum::<u8>();
    let breaks: u64 = text.chunks(224).map(in_chunk).map(u64::from).sum();
    let last_line = text.rsplit(|&byte| byte == b'\n').next().unwrap_or(text);
    let characters = last_line.iter().filter(|&&byte| !is_continuation(byte)).count();
    (line + breaks, characters + if breaks == 0 { column } else { 1 })
}

/// Whether a byte of UTF-8 is in the middle of a character.
pub fn is_continuation(byte: u8) -> bool {
    byte & 0xC0 == 0x80
}
