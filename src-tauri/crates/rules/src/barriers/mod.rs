//! Start positions with barriers. Their free squares form one region joined by clone steps. Those
//! for two players are mirrored both ways, but for the classic hexagon.

mod layouts;
mod party;
mod random;

pub use layouts::Layout;
pub use random::Density;
