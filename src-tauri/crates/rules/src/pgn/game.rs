use crate::{AnyPosition, Colour, Move, Side};

/// One game. `Display` writes it, and [`PgnReader`] reads it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pgn {
    /// Names and values, without `Result`, `SetUp` and `FEN`: those follow from the other fields.
    pub tags: Vec<(String, String)>,
    pub start: AnyPosition,
    /// Passes too.
    pub moves: Vec<Move>,
    /// Each with the number of plies before it, in order.
    pub notes: Vec<(usize, Note)>,
    pub result: GameResult,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    Comment(String),
    /// 1 to 6 are `!`, `?`, `!!`, `??`, `!?` and `?!`.
    Glyph(u8),
    /// The text between its parentheses. Its moves are not checked.
    Variation(String),
}

/// As recorded, which need not be how the board stands. PGN has none for a party.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameResult {
    Won(Side),
    Drawn,
    Unknown,
}

/// The ways to write the glyphs that have a symbol.
pub(super) const SYMBOLS: [(u8, &[&str]); 26] = [
    (3, &["‼"]),
    (4, &["⁇"]),
    (5, &["⁉"]),
    (6, &["⁈"]),
    (7, &["□"]),
    (10, &["=", "=="]),
    (13, &["∞", "~", "~~"]),
    (14, &["⩲", "+=", "+/="]),
    (15, &["⩱", "=+", "=/+"]),
    (16, &["±", "+/-"]),
    (17, &["∓", "-/+"]),
    (18, &["+-"]),
    (19, &["-+"]),
    (20, &["+--", "++-", "++--"]),
    (21, &["--+", "-++", "--++"]),
    (22, &["⨀", "⊙"]),
    (26, &["○"]),
    (32, &["⟳"]),
    (36, &["↑", "|^"]),
    (40, &["→", "->"]),
    (44, &["=/∞", "=∞", "~=", "=/~"]),
    (132, &["⇆", "<=>"]),
    (138, &["⨁", "⊕"]),
    (140, &["∆", "Δ"]),
    (142, &["⌓", ">="]),
    (146, &["N", "TN"]),
];

/// PGN has no way to escape a `}`.
pub(super) fn comment_text(text: &str) -> String {
    one_line(text).trim().replace('}', ")")
}

pub(super) fn one_line(text: &str) -> String {
    text.replace(|c: char| c.is_control() || c == '\u{2028}' || c == '\u{2029}', " ")
}

/// The marks for glyphs 1 to 6.
pub(super) const MARKS: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];

impl Pgn {
    /// The tags that every PGN has, in their order, with what stands for an unknown value.
    pub(super) const ROSTER: [(&str, &str); 6] = [
        ("Event", "?"),
        ("Site", "?"),
        ("Date", "????.??.??"),
        ("Round", "-"),
        ("White", "?"),
        ("Black", "?"),
    ];

    /// `None` if it is missing or says that it is unknown.
    pub fn tag(&self, name: &str) -> Option<&str> {
        let (_, value) = self.tags.iter().find(|(other, _)| other.eq_ignore_ascii_case(name))?;
        Some(value.as_str()).filter(|value| !value.chars().all(|c| "?.*".contains(c)))
    }

    /// As in other Ataxx tools, red is Black.
    pub fn tag_of(colour: impl Into<Colour>) -> &'static str {
        match colour.into() {
            Colour::Red => "Black",
            Colour::Blue => "White",
            Colour::Green => "Green",
            Colour::Yellow => "Yellow",
        }
    }

    /// The move number of a ply, counted from 0, and whether the ply is the first with that number.
    pub(super) fn number_of(&self, ply: usize) -> (u64, bool) {
        let first = u64::from(self.start.move_number());
        if self.start.is_party() {
            return (first + ply as u64, true);
        }
        let from_reds = ply as u64 + u64::from(self.start.mover() == Side::Blue);
        (first + from_reds / 2, from_reds.is_multiple_of(2))
    }
}

impl Note {
    /// With the text as a PGN can hold it, so that it reads back the same.
    pub fn comment(text: &str) -> Self {
        Self::Comment(comment_text(text))
    }

    /// A glyph as a comment, such as `[%glyph ?!]` or `[%glyph $14]`.
    pub(super) fn quoted(&self) -> Option<Self> {
        let text = || self.mark().map_or_else(|| self.to_string(), String::from);
        matches!(self, Self::Glyph(_)).then(|| Self::Comment(format!("[%glyph {}]", text())))
    }

    /// The glyph that such a comment stands for.
    pub fn unquoted(&self) -> Option<Self> {
        let Self::Comment(text) = self else { return None };
        let text = text.strip_prefix("[%glyph ")?.strip_suffix(']')?;
        let mark = (1..).zip(MARKS).find(|(_, mark)| *mark == text).map(|(glyph, _)| glyph);
        mark.or_else(|| text.strip_prefix('$')?.parse().ok()).map(Self::Glyph)
    }

    /// Such as `±`, for a glyph that has one.
    pub fn symbol(&self) -> Option<&'static str> {
        let is_it = |it: &&(u8, _)| *self == Self::Glyph(it.0);
        self.mark().or_else(|| Some(SYMBOLS.iter().find(is_it)?.1[0]))
    }

    /// Such as `?!`, for a glyph that has a mark.
    pub fn mark(&self) -> Option<&'static str> {
        let Self::Glyph(glyph) = *self else { return None };
        MARKS.get(usize::from(glyph).checked_sub(1)?).copied()
    }
}

impl GameResult {
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Won(Side::Red) => "1-0",
            Self::Won(Side::Blue) => "0-1",
            Self::Drawn => "1/2-1/2",
            Self::Unknown => "*",
        }
    }

    /// Also with the dashes that word processors put in.
    pub fn parse(text: &str) -> Option<Self> {
        match text.split_once(['-', '–', '—', '−', '‑']) {
            Some(("1", "0")) => Some(Self::Won(Side::Red)),
            Some(("0", "1")) => Some(Self::Won(Side::Blue)),
            Some(("1/2", "1/2") | ("½", "½") | ("0.5", "0.5")) => Some(Self::Drawn),
            // Both sides forfeited, which is neither a win nor a draw.
            Some(("0", "0")) => Some(Self::Unknown),
            _ => (text == "*").then_some(Self::Unknown),
        }
    }
}
