//! Results go to standard output, and messages to standard error.

use std::error::Error;
use std::io::{self, Write};

pub(crate) type Outcome<T = ()> = Result<T, Box<dyn Error>>;

/// A message. Unlike `eprintln!`, it does not panic when nobody reads it.
pub(crate) fn say(message: &str) {
    let _ = writeln!(io::stderr(), "{message}");
}

pub(crate) fn print(result: &str) -> io::Result<()> {
    writeln!(io::stdout(), "{result}").map_err(cant_write)
}

pub(crate) fn cant_write(error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("can't write the result: {error}"))
}
