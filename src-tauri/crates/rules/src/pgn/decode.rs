//! Turns a stream of bytes in any usual encoding into text.

use std::io::{self, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Decoder;

const BLOCK_BYTES: usize = 1 << 16;

pub(super) struct Decoding<R> {
    reader: R,
    /// Chosen at the first byte that is not ASCII, however late it comes.
    decoder: Option<Decoder>,
    pub(super) ended: bool,
    /// What ended the input early.
    pub(super) failure: Option<io::Error>,
}

impl<R: Read> Decoding<R> {
    pub(super) fn new(reader: R) -> Self {
        Self { reader, decoder: None, ended: false, failure: None }
    }

    pub(super) fn read_block(&mut self) -> Vec<u8> {
        let mut bytes = Vec::with_capacity(BLOCK_BYTES);
        if !self.ended {
            let read = (&mut self.reader).take(BLOCK_BYTES as u64).read_to_end(&mut bytes);
            self.ended = !matches!(read, Ok(BLOCK_BYTES));
            self.failure = read.err();
        }
        bytes
    }

    /// The UTF-8 for the block that was read last.
    pub(super) fn decode(&mut self, mut bytes: Vec<u8>) -> Vec<u8> {
        if self.decoder.is_none() && !bytes.is_ascii() {
            // That byte may be the block's last, which is too little to go by.
            bytes.extend(self.read_block());
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(&bytes, false);
            // The decoder lets a byte order mark overrule the guess.
            self.decoder = Some(detector.guess(None, Utf8Detection::Allow).new_decoder());
        }
        let Some(decoder) = &mut self.decoder else { return bytes };
        let room = decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default();
        let mut text = String::with_capacity(room);
        let _ = decoder.decode_to_string(&bytes, &mut text, self.ended);
        text.into()
    }
}
