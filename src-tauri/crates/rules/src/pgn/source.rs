//! The text of a PGN as UTF-8, a buffer at a time, with a count of its lines.

use std::io::Read;

use super::decode::Decoding;
use super::error::MAX_GAME_BYTES;

/// Where more UTF-8 comes from.
pub(super) trait Input {
    fn has_ended(&self) -> bool;
    fn next_block(&mut self) -> Vec<u8>;
}

impl<R: Read> Input for Decoding<R> {
    fn has_ended(&self) -> bool {
        self.ended
    }

    fn next_block(&mut self) -> Vec<u8> {
        let bytes = self.read_block();
        self.decode(bytes)
    }
}

/// For text that is all there. It keeps the encodings' large tables out of the web page's module.
pub(super) struct NoMore;

impl Input for NoMore {
    fn has_ended(&self) -> bool {
        true
    }

    fn next_block(&mut self) -> Vec<u8> {
        Vec::new()
    }
}

pub(super) struct Source<I> {
    pub(super) input: I,
    buffer: Vec<u8>,
    next: usize,
    /// How many bytes came before the buffer's.
    dropped: u64,
    pub(super) line: u64,
}

impl<I: Input> Source<I> {
    /// `buffer` is what has been decoded already.
    pub(super) fn new(input: I, buffer: Vec<u8>) -> Self {
        Self { input, buffer, next: 0, dropped: 0, line: 1 }
    }

    pub(super) fn offset(&self) -> u64 {
        self.dropped + self.next as u64
    }

    /// The bytes to come: at least `count`, unless the input ends.
    #[inline]
    pub(super) fn ahead(&mut self, count: usize) -> &[u8] {
        if self.buffer.len() - self.next < count && !self.input.has_ended() {
            self.refill();
        }
        &self.buffer[self.next..]
    }

    #[cold]
    fn refill(&mut self) {
        self.dropped += self.buffer.drain(..self.next).len() as u64;
        self.next = 0;
        self.buffer.extend(self.input.next_block());
    }

    /// Skips bytes that [`Self::ahead`] has shown, none of them a line's end.
    #[inline]
    pub(super) fn skip(&mut self, count: usize) {
        self.next += count;
    }

    /// Skips a line's end of any system, if one comes next.
    #[inline]
    pub(super) fn skip_line_end(&mut self) -> bool {
        let length = match self.ahead(2) {
            [b'\r', b'\n', ..] => 2,
            [b'\r' | b'\n', ..] => 1,
            _ => return false,
        };
        self.next += length;
        self.line += 1;
        true
    }

    /// Adds to `bytes` up to the first byte that `ends` names, or the line's end. Once they are too
    /// many for any game, it only skips.
    #[inline]
    pub(super) fn take_until(&mut self, bytes: &mut Vec<u8>, ends: impl Fn(u8) -> bool) {
        loop {
            let ahead = self.ahead(1);
            let end = ahead.iter().position(|&byte| byte == b'\n' || byte == b'\r' || ends(byte));
            let taken = &ahead[..end.unwrap_or(ahead.len())];
            if bytes.len() as u64 <= MAX_GAME_BYTES {
                bytes.extend_from_slice(taken);
            }
            let (count, done) = (taken.len(), end.is_some() || taken.is_empty());
            self.next += count;
            if done {
                return;
            }
        }
    }
}
