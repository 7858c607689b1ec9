//! libFuzzer's way in. `ATAXX_FUZZ` names the target.

#![no_main]

use std::sync::LazyLock;

use ataxx_fuzz::Target;

static TARGET: LazyLock<Target> =
    LazyLock::new(|| Target::named(&std::env::var("ATAXX_FUZZ").unwrap_or_default()));

libfuzzer_sys::fuzz_target!(|input: &[u8]| (TARGET.run)(input));
