//! Start positions with barriers. All but the classic hexagon are mirrored both ways, and their free
//! squares form one region joined by clone steps.

mod layouts;
mod random;

pub use layouts::Layout;
pub use random::Density;
