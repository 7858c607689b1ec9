//! How hard each stage is. Its arguments are the ids of stages, such as `puddle` or `day-20000`.

#![allow(clippy::unwrap_used)]

#[path = "../tests/coach/travellers.rs"]
mod travellers;

use ataxx_coach::Stage;
use travellers::{Traveller, weakest_to_pass};

const GAMES: usize = 40;

fn main() {
    // `cargo bench` passes a flag of its own.
    let ids = std::env::args().skip(1).filter(|argument| !argument.starts_with('-'));
    let chosen: Vec<Stage> = ids.map(|id| Stage::find(&id).unwrap()).collect();
    println!("stage         child passes  weakest level  expert's three stars");
    for stage in if chosen.is_empty() { Stage::all() } else { &chosen } {
        let child = Traveller::Child.pass_rate(stage, 5 * GAMES);
        let perfect = Traveller::Expert.tries(stage).take(GAMES).filter(|it| *it == [true; 3]);
        let (weakest, perfect) = (weakest_to_pass(stage, GAMES), 100 * perfect.count() / GAMES);
        println!("{:13} {child:11}%  {weakest:13}  {perfect:19}%", stage.id);
    }
}
