//! `fuzz-seeds TARGET FOLDER` writes the inputs that the fuzzer starts from.

use std::path::Path;
use std::{env, fs, io};

use ataxx_fuzz::Target;

fn main() -> io::Result<()> {
    let [_, name, folder] = &env::args().collect::<Vec<_>>()[..] else {
        return Err(io::Error::other("usage: fuzz-seeds TARGET FOLDER"));
    };
    fs::create_dir_all(folder)?;
    let mut seeds = (Target::named(name).seeds)().into_iter().enumerate();
    seeds.try_for_each(|(number, seed)| {
        fs::write(Path::new(folder).join(format!("seed-{number}")), seed)
    })
}
