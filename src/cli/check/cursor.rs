//! Reads expected text from a part of an output, and forgives white space as the judge does.

use super::white_space::{Forgiven, Strictness};

/// Reads ahead without moving the stream. `Stream::commit` then moves it.
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    window: &'a [u8],
    has_ended: bool,
    /// Only blanks lie between the last line break and the window. It is set only for trimming.
    opens_line: bool,
    /// The window follows white space, or starts the output. It is set only for reading words.
    opens_word: bool,
    strictness: Strictness,
    pub progress: Progress,
}

#[derive(Clone, Copy, Default)]
pub struct Progress {
    pub length: usize,
    pub forgiven: Forgiven,
}

impl<'a> Cursor<'a> {
    /// `before` is the text that has been read. `has_ended` says that nothing follows the window.
    #[inline(always)]
    pub fn new(before: &[u8], window: &'a [u8], has_ended: bool, strictness: Strictness) -> Self {
        let opens_line =
            strictness == Strictness::Trimming && ends_at_line_start(before).unwrap_or(true);
        let opens_word =
            strictness == Strictness::Words && before.last().map_or(true, u8::is_ascii_whitespace);
        Cursor {
            window,
            has_ended,
            opens_line,
            opens_word,
            strictness,
            progress: Progress::default(),
        }
    }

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
            } else if self.strictness == Strictness::Words {
                if !self.forgive_between_words(byte) {
                    return Err(index);
                }
            } else if !self.forgive_at_line_start(byte) && !self.forgive(byte) {
                return Err(index);
            }
        }
        Ok(())
    }

    /// Where only words count, passes the white space that is left before the next one.
    #[inline(always)]
    pub fn skip_to_word(&mut self) {
        if self.strictness == Strictness::Words && self.follows_white_space() {
            let length = self.rest().iter().take_while(|byte| byte.is_ascii_whitespace()).count();
            self.progress.length += length;
            self.progress.forgiven.between_words |= length > 0;
        }
    }

    fn follows_white_space(&self) -> bool {
        self.window[..self.progress.length].last().map_or(self.opens_word, u8::is_ascii_whitespace)
    }

    fn forgive_between_words(&mut self, expected: u8) -> bool {
        if !expected.is_ascii_whitespace() {
            self.skip_to_word();
            let is_there = self.rest().first() == Some(&expected);
            self.progress.length += usize::from(is_there);
            return is_there;
        }
        // What the rule for line ends forgives keeps its usual remark.
        if expected == b'\n' && self.forgive(expected) {
            return true;
        }
        let is_there = self.rest().first().is_some_and(u8::is_ascii_whitespace);
        let is_forgiven = is_there || self.follows_white_space() || self.is_cut_off();
        self.progress.length += usize::from(is_there);
        self.progress.forgiven.between_words |= is_forgiven;
        is_forgiven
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

/// Whether only blanks follow the last line break. `None` if the text is all blanks.
fn ends_at_line_start(text: &[u8]) -> Option<bool> {
    text.iter().rfind(|byte| !b" \t\r".contains(byte)).map(|&byte| byte == b'\n')
}
