//! How much better than its level each character has to think, to make up for its taste.

use ataxx_rules::Tiling;

use crate::{Character, Strength};

/// Hundredths of a rung of the ladder, at levels 1 to 11. They are fitted so that each character
/// scores half against the plain level in the `characters` benchmark, where 15 are worth 6 points.
type Allowances = [[i16; 11]; Character::ALL.len()];

#[rustfmt::skip]
const ON_SQUARES: Allowances = [
    [ 100,   50,   30,   35,   15,   75,   50,   50,   95,   70,   75], // Sprout
    [  55,   20,   25,   40,   20,   35,   25,   25,   80,   60,   55], // Gobble
    [  85,  100,  160,  165,  105,  120,   65,   65,   65,   55,   40], // Hopper
    [ -10,   -5,   10,    0,   15,   35,   25,   25,   90,   80,   75], // Ivy
    [ -30,  -65,  -25,  -25,  -15,    5,    5,    5,   55,   60,   60], // Brick
    [  15,   10,   50,   65,   20,    0,    0,    0,   50,   50,   45], // Dot
    [  20,   50,   45,   35,   30,   20,   15,   15,   55,   55,   45], // Misty
    [ -15,  -20,  -25,  -50,  -60,  -20,  -10,  -10,   85,  100,   95], // Trixie
];

#[rustfmt::skip]
const ON_HEXAGONS: Allowances = [
    [ 105,   55,   55,   90,   95,  210,   65,   65,  100,  105,   85], // Sprout
    [  25,   20,   25,   25,   10,   35,   25,   25,   25,   55,   35], // Gobble
    [ 115,  110,  120,  130,   95,  125,   65,   65,   55,   80,   50], // Hopper
    [   0,    0,   20,   50,   45,  120,   65,   65,   90,  115,   95], // Ivy
    [ -25,  -45,  -20,   -5,   35,   95,   65,   65,   60,   75,   55], // Brick
    [  20,   20,   30,   55,   80,  140,   65,   65,   70,  110,  100], // Dot
    [  20,   50,   60,   65,   60,   95,   65,   65,   75,  105,   75], // Misty
    [   0,  -15,  -15,  -25,  -35,   40,   30,   30,  100,  130,  105], // Trixie
];

pub(crate) fn of(character: Character, tiling: Tiling, strength: Strength) -> i32 {
    let table = if tiling == Tiling::Squares { &ON_SQUARES } else { &ON_HEXAGONS };
    let row = &table[character as usize];
    let level = usize::from(strength.level().number());
    let [low, high] = [level, level + 1].map(|level| i32::from(row[level.min(row.len()) - 1]));
    low + (high - low) * i32::from(strength.hundredths() % 100) / 100
}
