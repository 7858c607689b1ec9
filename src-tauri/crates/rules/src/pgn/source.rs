//! The bytes of a PGN, a buffer at a time, with a count of their lines.

use std::borrow::Cow;
use std::io::{self, Read};

use encoding_rs::WINDOWS_1252;
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::error::MAX_GAME_BYTES;

const BUFFER_BYTES: u64 = 1 << 16;

/// Turns UTF-16 into UTF-8, and drops a byte order mark.
pub fn decoded<R: Read>(reader: R) -> DecodeReaderBytes<R, Vec<u8>> {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(reader)
}

/// What is not UTF-8 is taken for Windows-1252, which older programs write.
pub(super) fn text(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes)
        .map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(bytes).0, Cow::from)
}

pub(super) struct Source<R> {
    reader: DecodeReaderBytes<R, Vec<u8>>,
    buffer: Vec<u8>,
    next: usize,
    /// How many bytes came before the buffer's.
    dropped: u64,
    ended: bool,
    pub(super) line: u64,
    /// What ended the input early.
    pub(super) failure: Option<io::Error>,
}

impl<R: Read> Source<R> {
    pub(super) fn new(reader: R) -> Self {
        let (reader, buffer) = (decoded(reader), Vec::new());
        Self { reader, buffer, next: 0, dropped: 0, ended: false, line: 1, failure: None }
    }

    pub(super) fn offset(&self) -> u64 {
        self.dropped + self.next as u64
    }

    /// The bytes to come: at least `count`, unless the input ends.
    #[inline]
    pub(super) fn ahead(&mut self, count: usize) -> &[u8] {
        if self.buffer.len() - self.next < count && !self.ended {
            self.refill();
        }
        &self.buffer[self.next..]
    }

    #[cold]
    fn refill(&mut self) {
        self.dropped += self.buffer.drain(..self.next).len() as u64;
        self.next = 0;
        let read = (&mut self.reader).take(BUFFER_BYTES).read_to_end(&mut self.buffer);
        self.ended = !matches!(read, Ok(count) if count as u64 == BUFFER_BYTES);
        self.failure = read.err();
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
