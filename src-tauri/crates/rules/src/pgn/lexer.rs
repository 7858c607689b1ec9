//! Cuts a PGN into tokens.

use std::borrow::Cow;

use super::error::{MAX_GAME_BYTES, PgnFault};
use super::source::{Input, Source};

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Token {
    Tag(String, String),
    Comment(String),
    /// A move, a number, a result or a glyph. [`Lexer::word`] has it until the next token.
    Word,
    Open,
    Close,
    Bad(PgnFault),
    End,
}

pub(super) struct Lexer<I> {
    pub(super) source: Source<I>,
    /// Where the latest token began.
    pub(super) line: u64,
    pub(super) offset: u64,
    pub(super) word: String,
    bytes: Vec<u8>,
    put_back: Option<Token>,
}

impl<I: Input> Lexer<I> {
    pub(super) fn new(source: Source<I>) -> Self {
        let (word, bytes) = Default::default();
        Self { source, line: 1, offset: 0, word, bytes, put_back: None }
    }

    pub(super) fn put_back(&mut self, token: Token) {
        self.put_back = Some(token);
    }

    pub(super) fn next(&mut self) -> Token {
        if let Some(token) = self.put_back.take() {
            return token;
        }
        let line_before = self.source.line;
        self.skip_space();
        (self.line, self.offset) = (self.source.line, self.source.offset());
        self.bytes.clear();
        let Some(&first) = self.source.ahead(1).first() else { return Token::End };
        self.source.skip(1);
        match first {
            b'[' if self.line > line_before || self.offset == 0 => {
                self.tag().unwrap_or(Token::Bad(PgnFault::Tag))
            }
            // Among the moves, it does not show that another game begins.
            b'[' => self.tag().unwrap_or(Token::Bad(PgnFault::Stray('['))),
            b'{' => self.comment(),
            b';' | b'%' => {
                self.source.take_until(&mut self.bytes, |_| false);
                Token::Comment(text(&self.bytes).trim().into())
            }
            b'(' => Token::Open,
            b')' => Token::Close,
            b'}' | b']' => Token::Bad(PgnFault::Stray(first.into())),
            _ => self.word_from(first),
        }
    }

    /// The latest word, with the rest of its line.
    pub(super) fn finish_line(&mut self) -> Cow<'_, str> {
        self.source.take_until(&mut self.bytes, |_| false);
        text(&self.bytes)
    }

    fn skip_space(&mut self) {
        loop {
            let length = match self.source.ahead(3) {
                [b'\r' | b'\n', ..] => {
                    self.source.skip_line_end();
                    0
                }
                // Ctrl-Z ends old DOS files.
                [b' ' | b'\t' | b',' | 0x0c | 0x1a, ..] => 1,
                // A no-break space, and a byte order mark where two files were joined.
                [0xc2, 0xa0, ..] => 2,
                [0xef, 0xbb, 0xbf, ..] => 3,
                _ => return,
            };
            self.source.skip(length);
        }
    }

    fn word_from(&mut self, first: u8) -> Token {
        self.bytes.push(first);
        loop {
            let may_end = |byte: u8| !byte.is_ascii() || b" \t,;$()[]{}\x1a".contains(&byte);
            self.source.take_until(&mut self.bytes, may_end);
            match *self.source.ahead(3) {
                [0xc2, 0xa0, ..] | [0xef, 0xbb, 0xbf, ..] => break,
                [byte @ 0x80..=0xff, ..] => self.push(byte),
                _ => break,
            }
            self.source.skip(1);
        }
        self.word.clear();
        self.word.push_str(&text(&self.bytes));
        Token::Word
    }

    /// A quote ends the value only before the `]`, as many programs don't escape theirs.
    fn tag(&mut self) -> Option<Token> {
        loop {
            self.source.take_until(&mut self.bytes, |byte| byte == b']');
            let [b']', ..] = self.source.ahead(1) else { return None };
            self.source.skip(1);
            let line_goes_on = !matches!(self.source.ahead(1), [] | [b'\r' | b'\n', ..]);
            // Trimming only a few keeps a long run of spaces from being scanned again and again.
            let spaces = self.bytes.iter().rev().take(8).take_while(|&&byte| byte == b' ').count();
            let inside = self.bytes[..self.bytes.len() - spaces].strip_suffix(b"\"");
            let Some(inside) = inside.filter(|inside| inside.contains(&b'"')) else {
                self.push(b']');
                continue;
            };
            let backslashes = inside.iter().rev().take_while(|&&byte| byte == b'\\').count();
            // An escaped quote ends a value too if nothing follows: a path may end in a backslash.
            if backslashes % 2 == 0 || !line_goes_on {
                let inside = text(inside);
                let (name, value) = inside.split_once('"')?;
                let name = name.trim();
                let plain = name.chars().all(|c| c.is_ascii_alphanumeric() || "_+#=:-".contains(c));
                return (plain && !name.is_empty())
                    .then(|| Token::Tag(name.into(), unescape(value)));
            }
            self.push(b']');
        }
    }

    /// Its lines are joined. One that is left open ends at the next game's first tag.
    fn comment(&mut self) -> Token {
        loop {
            self.source.take_until(&mut self.bytes, |byte| byte == b'}');
            let mut line_ends = 0;
            while self.source.skip_line_end() {
                line_ends += 1;
            }
            match self.source.ahead(2) {
                [b'}', ..] => break self.source.skip(1),
                [b'[', b'A'..=b'Z' | b'a'..=b'z', ..] if line_ends > 1 => {
                    return Token::Bad(PgnFault::OpenComment);
                }
                [] => return Token::Bad(PgnFault::OpenComment),
                _ => self.push(b' '),
            }
        }
        Token::Comment(text(&self.bytes).trim().into())
    }

    fn push(&mut self, byte: u8) {
        if self.bytes.len() as u64 <= MAX_GAME_BYTES {
            self.bytes.push(byte);
        }
    }
}

/// Only a token that was cut at the limit of a game's length can end in half a character.
fn text(bytes: &[u8]) -> Cow<'_, str> {
    String::from_utf8_lossy(bytes)
}

fn unescape(value: &str) -> String {
    let (mut plain, mut chars) = (String::with_capacity(value.len()), value.chars().peekable());
    while let Some(next) = chars.next() {
        let escaped = (next == '\\').then(|| chars.next_if(|&c| c == '\\' || c == '"')).flatten();
        plain.push(escaped.unwrap_or(next));
    }
    plain
}
