//! What each character likes in a move.

use ataxx_rules::{Move, Position, Square, SquareSet, Tiling};

use crate::Character;
use crate::material::PIECE;
use crate::score::Score;

/// With fewer empty squares than this a taste fades, since by then it would only throw games away.
const ENDING: Score = 10;
/// Hopper jumps for fun only within this many plies of a clone, so that its games move on.
const LEAP_PATIENCE: u32 = 5;
/// The same for the jumps that it makes without looking.
const IDLE_LEAP_PATIENCE: u32 = 2;
/// A character who isn't looking sees this many clones.
const GLANCE: usize = 4;
/// The network's scores get this percentage of a liking, and one more for each degree of temperature.
const LEAST_NETWORK_SHARE: Score = 8;

/// A character's view of one position.
pub(crate) struct Taste<'a> {
    character: Character,
    position: &'a Position,
    board: SquareSet,
}

impl<'a> Taste<'a> {
    pub(crate) fn new(character: Character, position: &'a Position) -> Self {
        Self { character, position, board: position.size().squares().collect() }
    }

    /// What it would give to make this move, where a lead of one is [`PIECE`].
    pub(crate) fn liking(&self, mv: Move) -> Score {
        let Some(to) = mv.to() else { return 0 };
        let (position, tiling) = (self.position, self.position.tiling());
        let (ours, theirs) = (position.pieces(position.turn()), position.pieces(!position.turn()));
        let beside = |square, set: SquareSet| (tiling.neighbours(square) & set).len() as Score;
        let liking = match (self.character, mv) {
            (Character::Sprout, Move::Clone { .. }) => 45 * beside(to, position.empty()),
            (Character::Sprout, _) => -160,
            (Character::Gobble, _) => {
                let next_meal = (tiling.jumps(to) & theirs).len().min(2) as Score;
                120 * beside(to, theirs) + 50 * next_meal
            }
            (Character::Hopper, Move::Jump { .. }) if self.is_within(LEAP_PATIENCE) => 130,
            (Character::Hopper, _) => 0,
            (Character::Ivy, _) => 200 * Score::from(self.is_on_the_edge(to)),
            (Character::Brick, _) => {
                let per_brick = if tiling == Tiling::Squares { 75 } else { 125 };
                let breach = if let Move::Jump { from, .. } = mv { beside(from, ours) } else { 0 };
                per_brick * beside(to, ours) - 20 * breach
            }
            (Character::Dot, _) => -10 * self.tenths_from_the_middle(to),
            (Character::Misty, _) => {
                let nearest = theirs.iter().map(|it| tiling.distance_squared(it, to)).min();
                14 * tenths(nearest.unwrap_or(0).min(16)) - 42 * beside(to, ours)
            }
            (Character::Trixie, _) => 170 * trap(position, mv).unwrap_or(0).clamp(0, 2),
        };
        liking * ENDING.min(position.empty().len() as Score) / ENDING
    }

    /// The move that it makes when it isn't looking: one that it likes, and that gains no more
    /// than the plain computer's `clone`.
    pub(crate) fn instead_of(&self, clone: Move, shuffled: &[Move]) -> Move {
        let most = self.position.gain(clone);
        let quiet = shuffled.iter().copied().filter(|&mv| self.position.gain(mv) <= most);
        let leaps = self.character == Character::Hopper && self.is_within(IDLE_LEAP_PATIENCE);
        let jump = quiet.clone().find(|mv| leaps && !mv.is_clone());
        let clones = quiet.filter(|mv| mv.is_clone()).take(GLANCE);
        let appeal = |&mv: &Move| self.liking(mv) + PIECE * Score::from(mv.is_clone());
        clones.chain(jump).max_by_key(appeal).unwrap_or(clone)
    }

    fn is_within(&self, plies_of_a_clone: u32) -> bool {
        self.position.plies_since_clone() < plies_of_a_clone
    }

    fn is_on_the_edge(&self, square: Square) -> bool {
        let tiling = self.position.tiling();
        let all_round = if tiling == Tiling::Squares { 8 } else { 6 };
        (tiling.neighbours(square) & self.board).len() < all_round
    }

    /// Half the way to the square opposite, because the middle may lie between squares.
    fn tenths_from_the_middle(&self, square: Square) -> Score {
        let size = self.position.size();
        let (file, rank) = (size.width() - 1 - square.file(), size.height() - 1 - square.rank());
        let across = |opposite| tenths(size.tiling().distance_squared(square, opposite));
        Square::new(file, rank).map_or(0, across) / 2
    }
}

/// A liking in a count of pieces this many plies ahead. The sharper the play, the less it can afford.
pub(crate) fn for_material(liking: Score, depth: u8) -> Score {
    match depth {
        ..=2 => liking,
        3 => liking * 3 / 5,
        _ => liking * 2 / 5,
    }
}

/// The same in the network's scores.
pub(crate) fn for_network(liking: Score, temperature: Score) -> Score {
    liking * (LEAST_NETWORK_SHARE + temperature) / 100
}

/// In integers, so that every device agrees.
fn tenths(distance_squared: i32) -> Score {
    (100 * distance_squared).isqrt()
}

/// How many more pieces the mover wins back than it loses, if the opponent grabs the most.
/// `None` if the move leaves no bait.
fn trap(position: &Position, mv: Move) -> Option<Score> {
    let baited = position.play(mv).ok()?;
    let (bait, to) = biggest_capture(&baited).filter(|&(bait, _)| bait > 0)?;
    let jumpers = baited.tiling().jumps(to) & baited.pieces(baited.turn());
    let jumps = jumpers.iter().map(|from| Move::Jump { from, to });
    let sprung =
        [Move::Clone { to }].into_iter().chain(jumps).find_map(|it| baited.play(it).ok())?;
    Some(biggest_capture(&sprung)?.0 - bait)
}

fn biggest_capture(position: &Position) -> Option<(Score, Square)> {
    let targets = position.targets(position.turn()).iter();
    targets.map(|to| (position.captures(to).len() as Score, to)).max()
}
