//! The numbers that shape the search. Change one only if that wins a match.
//!
//! Scores are 256 to a logit, and a move's policy is 64 to a logit. A move's gap is how far its
//! policy falls short of the best one's. Reductions are in 1024ths of a ply. What ends in `_share`
//! is in 64ths of the estimate's uncertainty.

macro_rules! tuning {
    ($($(#[$doc:meta])* $name:ident = $value:expr;)*) => {
        /// `lab match` and `lab tune` try other values than the defaults, by name.
        #[derive(Clone, Copy)]
        pub struct Tuning {
            $($(#[$doc])* pub(super) $name: i32,)*
        }

        impl Default for Tuning {
            fn default() -> Self {
                Self { $($name: $value,)* }
            }
        }

        impl Tuning {
            pub fn named(&mut self, name: &str) -> Option<&mut i32> {
                match name {
                    $(stringify!($name) => Some(&mut self.$name),)*
                    _ => None,
                }
            }
        }
    };
}

tuning! {
    aspiration_from_depth = 4;
    aspiration_margin = 47;

    /// The root tries this many moves, and more as the square of the depth.
    root_moves = 10;

    /// Reverse futility: a node this far above beta is trusted to stay there.
    futility_margin_per_ply = 10;
    futility_share = 21;
    futility_share_per_ply = 17;
    futility_max_depth = 8;

    /// A leaf is searched on if its estimate is nearer to the window than this share of its
    /// uncertainty. Only the uncertainty above a floor counts, which rises past the horizon.
    extend_share = 52;
    extend_floor = 8;
    extend_floor_per_ply = 176;

    /// A node tries this many moves, and more as the square of the depth, both in sixteenths.
    late_moves = 76;
    late_moves_growth = 9;
    max_gap = 170;
    max_gap_per_ply = 58;

    reduction = -550;
    /// Times the binary logarithms of the depth and of the move's place.
    reduction_growth = 250;
    /// For each logit of the gap.
    reduction_per_gap = 250;
    reduction_off_pv = 520;

    /// The clock is divided by this, and by more for each empty square, in hundredths. That is
    /// more than the moves that are left, because games are decided late.
    clock_divisor = 12;
    clock_divisor_per_empty = 186;
    /// The percentage of a move's share of the clock after which no new depth starts: the most,
    /// less a part that grows with the best move's share of the nodes.
    time_when_unsure = 150;
    time_saved_when_sure = 120;
    /// That is scaled by this percentage, and by more for the uncertainty, up to one logit.
    time_when_certain = 62;
    time_per_uncertainty = 165;
}
