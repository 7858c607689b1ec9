//! Moves as people and other engines write them, which only the position can make clear.

use crate::{AnyPosition, Move, MoveError, Square};

impl AnyPosition {
    /// Reads a legal move, also in the forms that people and other engines write.
    pub fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        let ours = self.pieces(self.mover());
        let written = text.parse().or_else(|error| san_jump(self, text).unwrap_or(Err(error)));
        let mv = match written? {
            Move::Jump { from, to } if from == to && ours.contains(to) && self.must_pass() => {
                Move::Pass
            }
            Move::Jump { from, to } if (self.tiling().neighbours(to) & ours).contains(from) => {
                Move::Clone { to }
            }
            mv => mv,
        };
        self.check(mv).map(|()| mv)
    }
}

/// Fairy-Stockfish's SAN names only as much of the piece's square as it must: `Pc7`, `Pdf3`, `P4g2`
/// or `Pb5a3`. A pass is a jump to one's own piece. `None` if the text is not of this form.
fn san_jump(position: &AnyPosition, text: &str) -> Option<Result<Move, MoveError>> {
    let text = text.strip_prefix(['P', 'p'])?.to_ascii_lowercase();
    let (origin, to) = text.split_at(text.rfind(|c: char| c.is_ascii_alphabetic())?);
    let (origin, to) = (origin.strip_suffix(['-', 'x']).unwrap_or(origin), to.parse().ok()?);
    let (file, rank) = origin.split_at(origin.starts_with(|c| matches!(c, 'a'..='j')).into());
    if !rank.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }

    let ours = position.pieces(position.mover());
    if ours.contains(to) && position.must_pass() {
        return Some(Ok(Move::Pass));
    }
    let is_named = |from: &Square| {
        let name = from.to_string();
        name.starts_with(file) && (rank.is_empty() || name[1..] == *rank)
    };
    let mut jumpers = (position.tiling().jumps(to) & ours).iter().filter(is_named);
    Some(match (jumpers.next(), jumpers.next()) {
        (Some(from), None) => Ok(Move::Jump { from, to }),
        (Some(one), Some(other)) => Err(MoveError::Ambiguous { to, from: [one, other] }),
        (None, _) => Err(MoveError::NoJumper(to)),
    })
}
