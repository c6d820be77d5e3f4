//! A spot in a program's output, for a message.

/// How much is kept on each side of a place, to show it.
pub const CONTEXT: usize = 1024;

/// It has the text of its line on both sides.
pub struct Place {
    pub line: u64,
    pub column: usize,
    pub left: Vec<u8>,
    pub right: Vec<u8>,
    /// Nothing but white space follows.
    pub is_at_end: bool,
    pub has_line_break: bool,
}

/// The end of the last line of `before`, and the first line of `after`.
pub fn line_around(before: &[u8], after: &[u8]) -> (Vec<u8>, Vec<u8>) {
    let in_line = |byte: &&u8| **byte != b'\n';
    let length = before.iter().rev().take(CONTEXT).take_while(in_line).count();
    let right = after.iter().take(CONTEXT).take_while(in_line).copied().collect();
    (before[before.len() - length..].to_vec(), right)
}

/// The line and the column after `text`.
pub fn advanced((line, column): (u64, usize), text: &[u8]) -> (u64, usize) {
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
