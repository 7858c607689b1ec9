use std::fmt;

use icu_normalizer::DecomposingNormalizerBorrowed;
use serde::{Deserialize, Serialize};
use unicode_width::UnicodeWidthChar;

use crate::Key;

const MAX_LENGTH: usize = 40;

/// These have a width, but draw nothing.
const BLANKS: [char; 3] = [' ', '\u{115f}', '\u{2800}'];
const NAMELESS: &str = "Nameless";

const TRAITS: &str = "Bold Brave Breezy Bright Calm Cheery Clever Cosy Daring Eager Fair Gentle \
    Glad Golden Happy Jolly Keen Kind Lively Lucky Merry Mighty Nimble Plucky Polite Quick Silver \
    Snappy Sunny Swift Wise Witty";
const ANIMALS: &str = "Axolotl Badger Bee Crab Crane Dolphin Duck Falcon Finch Fox Frog Gecko \
    Hare Heron Koala Lemur Lynx Newt Orca Otter Owl Panda Penguin Puffin Robin Salmon Seal Squid \
    Swan Tiger Turtle Wren";

/// A player's name: one line that can't steer a terminal or reorder the text around it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    #[error("a name can't be empty")]
    Empty,
    #[error("a name can have at most {MAX_LENGTH} characters")]
    TooLong,
}

impl Name {
    pub fn new(text: &str) -> Result<Self, NameError> {
        let sets_direction = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        let text = text.replace(sets_direction, "").replace(char::is_control, " ");
        let name = text.split_whitespace().collect::<Vec<_>>().join(" ");
        let shows = |c: char| c.width() > Some(0) && !BLANKS.contains(&c);
        match name.chars().count() {
            _ if !name.contains(shows) => Err(NameError::Empty),
            1..=MAX_LENGTH => Ok(Self(name)),
            _ => Err(NameError::TooLong),
        }
    }

    /// Such as "Brave Otter". An installation always gets the same one.
    pub fn generated(key: Key) -> Self {
        let pick = |words: &'static str, byte: u8| words.split(' ').cycle().nth(byte.into());
        let [of_trait, of_animal] = Self::draws(key);
        let words = [pick(TRAITS, of_trait), pick(ANIMALS, of_animal)];
        Self(words.map(Option::unwrap_or_default).join(" "))
    }

    /// They choose the words of a generated name, each going round its list.
    pub fn draws(key: Key) -> [u8; 2] {
        [key.0[0], key.0[1]]
    }

    /// Whether someone who typed `other` meant this name.
    pub fn is_like(&self, other: &Self) -> bool {
        // Keyboards differ in whether an accent is part of its letter.
        let apart = DecomposingNormalizerBorrowed::new_nfd();
        // Upper case first, which also joins ß with ss and ς with σ.
        let fold = |name: &Self| apart.normalize(&name.0).to_uppercase().to_lowercase();
        fold(self) == fold(other)
    }
}

/// Reads what a peer or a file says. A name that shows nothing is no reason to refuse the rest.
impl TryFrom<String> for Name {
    type Error = NameError;

    fn try_from(text: String) -> Result<Self, NameError> {
        match Self::new(&text) {
            Err(NameError::Empty) => Ok(Self(NAMELESS.into())),
            name => name,
        }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
