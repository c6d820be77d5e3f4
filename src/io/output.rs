//! Buffered output, written in chunks of the size that the kernel takes fastest.

use super::error::Result;
use std::io::{self, IoSlice, Write};
use std::{fmt, mem};

/// The size of every write but the last. The kernel takes whole pages fastest.
const CHUNK: usize = 256 * 1024;

/// A problem's buffered output. `write!` and `writeln!` work on it, and it is an [`io::Write`].
pub struct Output<'a> {
    sink: &'a mut dyn Write,
    /// Whoever appends here calls `drain` afterwards.
    pub(crate) buffer: Vec<u8>,
    sent: u64,
}

impl<'a> Output<'a> {
    pub(crate) fn new(sink: &'a mut dyn Write) -> Self {
        Output { sink, buffer: Vec::new(), sent: 0 }
    }

    /// Writes bytes as they are.
    #[inline]
    pub fn bytes(&mut self, bytes: &[u8]) -> Result<()> {
        Ok(self.write_all(bytes)?)
    }

    /// What `write!` and `writeln!` call.
    pub fn write_fmt(&mut self, text: fmt::Arguments) -> Result<()> {
        Ok(Write::write_fmt(self, text)?)
    }

    /// How many bytes have been written so far, with those in the buffer.
    pub(crate) fn written(&self) -> u64 {
        self.sent + self.buffer.len() as u64
    }

    /// Sends the whole chunks in the buffer.
    #[inline]
    pub(crate) fn drain(&mut self) -> Result<()> {
        Ok(self.send_whole_chunks()?)
    }

    #[inline]
    fn send_whole_chunks(&mut self) -> io::Result<()> {
        let whole = self.buffer.len() / CHUNK * CHUNK;
        if whole > 0 {
            self.sink.write_all(&self.buffer[..whole])?;
            self.buffer.drain(..whole);
            self.sent += whole as u64;
        }
        Ok(())
    }

    /// Writes large pieces without copying them into the buffer (`writev`).
    pub(crate) fn gather<'p>(&mut self, pieces: impl Iterator<Item = &'p [u8]>) -> Result<()> {
        let waiting = mem::take(&mut self.buffer);
        let mut batch = vec![&waiting[..]];
        let mut room = CHUNK - waiting.len();
        for mut piece in pieces {
            while piece.len() >= room {
                batch.push(&piece[..room]);
                self.send(mem::take(&mut batch))?;
                piece = &piece[room..];
                room = CHUNK;
            }
            batch.push(piece);
            room -= piece.len();
        }
        self.buffer = batch.concat();
        Ok(())
    }

    fn send(&mut self, batch: Vec<&[u8]>) -> Result<()> {
        let slices: Vec<_> = batch.iter().map(|piece| IoSlice::new(piece)).collect();
        // `write_all` finishes a partial write, and meets any lasting failure again.
        let mut sent = self.sink.write_vectored(&slices).unwrap_or(0);
        for piece in batch {
            let taken = sent.min(piece.len());
            sent -= taken;
            self.sent += piece.len() as u64;
            self.sink.write_all(&piece[taken..])?;
        }
        Ok(())
    }
}

/// So that code which knows only the standard library can write the answer.
impl Write for Output<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.buffer.extend_from_slice(bytes);
        self.send_whole_chunks()
    }

    #[inline]
    fn write_fmt(&mut self, text: fmt::Arguments) -> io::Result<()> {
        self.buffer.write_fmt(text)?;
        self.send_whole_chunks()
    }

    fn flush(&mut self) -> io::Result<()> {
        self.sink.write_all(&self.buffer)?;
        self.sent += self.buffer.len() as u64;
        self.buffer.clear();
        self.sink.flush()
    }
}
