//! The handshake in which a page proves its code, and the cipher that comes of it.

use ataxx_session::door::{Code, Ticket};
use sha2::{Digest, Sha256};
use snow::{Builder, Error, HandshakeState, TransportState};

/// The host begins, so that the page is the first to show that it knows the code. Neither a caller
/// nor a listener gets anything on which to try codes at leisure.
const SUITE: &str = "Noise_NNpsk2_25519_ChaChaPoly_SHA256";
const PROLOGUE: &[u8] = b"ataxx guest";
const MAX_MESSAGE: usize = 65_535;
const TAG: usize = 16;

pub(crate) struct Handshake(HandshakeState);

pub(crate) struct Cipher(TransportState);

impl Handshake {
    /// Also gives the first message.
    pub(crate) fn begin() -> Result<(Self, Vec<u8>), Error> {
        let mut state = Builder::new(SUITE.parse()?).prologue(PROLOGUE)?.build_initiator()?;
        let mut first = vec![0; 32 + TAG];
        let length = state.write_message(&[], &mut first)?;
        first.truncate(length);
        Ok((Self(state), first))
    }

    /// Nothing unless the page's answer was made with one of these codes.
    pub(crate) fn end(mut self, answer: &[u8], codes: &[Code]) -> Option<(Cipher, Code, Ticket)> {
        let mut ticket = [0; 32];
        let code = codes.iter().find(|code| {
            self.0.set_psk(2, &Sha256::digest(code.as_str())).is_ok()
                && self.0.read_message(answer, &mut ticket) == Ok(ticket.len())
        })?;
        Some((Cipher(self.0.into_transport_mode().ok()?), code.clone(), Ticket(ticket)))
    }
}

impl Cipher {
    /// A long text becomes several Noise messages, end to end.
    pub(crate) fn seal(&mut self, text: &[u8]) -> Result<Vec<u8>, Error> {
        let mut sealed = Vec::new();
        for part in text.chunks(MAX_MESSAGE - TAG).chain(text.is_empty().then_some(text)) {
            let start = sealed.len();
            sealed.resize(start + part.len() + TAG, 0);
            self.0.write_message(part, &mut sealed[start..])?;
        }
        Ok(sealed)
    }

    pub(crate) fn open(&mut self, sealed: &[u8]) -> Result<Vec<u8>, Error> {
        let mut text = vec![0; sealed.len()];
        let length = self.0.read_message(sealed, &mut text)?;
        text.truncate(length);
        Ok(text)
    }
}
