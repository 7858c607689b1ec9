//! How much better than its level each character has to think, to make up for its taste.

use ataxx_rules::Tiling;

use crate::Character;

/// Hundredths of a rung of the ladder, at levels 1 to 11. They are fitted so that each character
/// scores half against the plain level in the `characters` benchmark, where 15 are worth 6 points.
type Allowances = [[i16; 11]; Character::ALL.len()];

#[rustfmt::skip]
const ON_SQUARES: Allowances = [
    [ 105,   45,   40,   45,   65,  130,   95,   60,  115,  110,  110], // Sprout
    [  55,   20,   25,   40,   20,   35,   40,   25,   80,   60,   55], // Gobble
    [  85,  100,  160,  165,  115,  115,   45,   10,   65,   55,   40], // Hopper
    [ -10,   -5,   10,    0,   35,   70,   25,   35,   90,   80,   75], // Ivy
    [ -25,  -80,  -20,  -20,    5,   25,   35,   35,   65,   50,   35], // Brick
    [  15,   10,   50,   65,   15,   -5,  -20,   10,   50,   50,   45], // Dot
    [  20,   50,   45,   35,   15,   10,   20,   10,   55,   55,   45], // Misty
    [ -15,  -20,  -25,  -50,  -55,  -20,   10,   30,   85,  100,   95], // Trixie
];

#[rustfmt::skip]
const ON_HEXAGONS: Allowances = [
    [ 105,   55,   60,  115,  190,  175,  115,   75,  115,  155,  120], // Sprout
    [  25,   20,   25,   25,   15,   35,   25,   10,   25,   55,   35], // Gobble
    [ 115,  110,  120,  130,   95,  110,   40,   30,   55,   80,   50], // Hopper
    [   0,    0,   20,   50,   55,  115,   70,   40,   90,  115,   95], // Ivy
    [ -25,  -50,  -15,    5,  100,  150,   90,   70,   95,  130,   95], // Brick
    [  20,   20,   30,   55,   90,  140,   50,   50,   70,  110,  100], // Dot
    [  20,   50,   60,   65,   70,  100,   30,   35,   75,  105,   75], // Misty
    [   0,  -15,  -15,  -25,  -35,   45,   60,   45,  100,  130,  105], // Trixie
];

/// For a strength in hundredths of a level.
pub(crate) fn of(character: Character, tiling: Tiling, hundredths: u16) -> i32 {
    let table = if tiling == Tiling::Squares { &ON_SQUARES } else { &ON_HEXAGONS };
    let row = &table[character as usize];
    let level = usize::from(hundredths / 100);
    let [low, high] = [level, level + 1].map(|level| i32::from(row[level.min(row.len()) - 1]));
    low + (high - low) * i32::from(hundredths % 100) / 100
}
