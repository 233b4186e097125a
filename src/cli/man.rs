//! `turbine man`: the help of all commands, as one manual page.

use std::io::{self, Write};

use anyhow::Result;
use clap::Command;
use clap_mangen::Man;

use super::Status;

const EXIT_STATUS: &str = ".SH \"EXIT STATUS\"
0 for success, 1 if a check failed (a suite, a proof), 2 for bad usage or bad input, and 130 for a
match, a tuning or a problem that is interrupted.
";

/// Print the manual page
#[derive(clap::Args)]
#[command(after_help = "Examples:
  turbine man | man -l -
  turbine man > ~/.local/share/man/man1/turbine.1")]
pub struct Args;

pub fn run(turbine: Command) -> Result<Status> {
    let mut turbine = turbine.disable_help_subcommand(true);
    turbine.build();
    let (main, mut page) = (Man::new(turbine.clone()), Vec::new());
    main.render_title(&mut page)?;
    main.render_name_section(&mut page)?;
    main.render_synopsis_section(&mut page)?;
    main.render_description_section(&mut page)?;
    main.render_options_section(&mut page)?;
    turbine.get_subcommands().try_for_each(|command| write_command(&mut page, command))?;
    page.extend(EXIT_STATUS.bytes());
    io::stdout().write_all(&page)?;
    Ok(Status::Success)
}

/// A section for the command, in which those of its own page are subsections.
fn write_command(page: &mut Vec<u8>, command: &Command) -> Result<()> {
    let (man, mut sections) = (Man::new(command.clone()), Vec::new());
    man.render_description_section(&mut sections)?;
    man.render_options_section(&mut sections)?;
    writeln!(page, ".SH \"TURBINE {}\"", command.get_name().to_uppercase())?;
    let usage = command.clone().render_usage().to_string();
    writeln!(page, "{}", escaped(usage.trim_start_matches("Usage: ")))?;
    page.extend(String::from_utf8(sections)?.replace("\n.SH ", "\n.SS ").bytes());
    let examples = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    writeln!(page, ".SS EXAMPLES\n.nf")?;
    for example in examples.lines().skip(1) {
        writeln!(page, "{}", escaped(example.trim()))?;
    }
    Ok(writeln!(page, ".fi")?)
}

fn escaped(text: &str) -> String {
    text.replace('\\', "\\e").replace('-', "\\-")
}
