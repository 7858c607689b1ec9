//! The manual page: the help of every command, on one page.

use std::io::{self, Write};

use clap::CommandFactory;
use clap_mangen::Man;

use crate::arguments::Arguments;

pub(crate) fn write(page: &mut impl Write) -> io::Result<()> {
    let mut program = Arguments::command().disable_help_subcommand(true);
    program.build();
    let manual = Man::new(program.clone()).section("6");
    manual.render_title(page)?;
    manual.render_name_section(page)?;
    manual.render_synopsis_section(page)?;
    manual.render_options_section(page)?;
    writeln!(page, ".SH COMMANDS")?;
    for command in program.get_subcommands() {
        let (mut text, manual) = (Vec::new(), Man::new(command.clone()));
        manual.render_synopsis_section(&mut text)?;
        manual.render_description_section(&mut text)?;
        manual.render_options_section(&mut text)?;
        writeln!(page, ".SS {}", command.get_name())?;
        // A command's sections become its paragraphs.
        for line in String::from_utf8_lossy(&text).lines() {
            writeln!(page, "{}", if line.starts_with(".SH") { ".PP" } else { line })?;
        }
    }
    writeln!(page, ".SH NOTES\n.nf\n{}\n.fi", program.get_after_help().unwrap_or_default())
}
