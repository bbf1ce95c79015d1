//! Runs other programs from the repository's root.

use std::ffi::OsStr;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

use crate::files;

pub fn command(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    command.current_dir(files::root());
    // Cargo sets these for xtask itself. Build scripts watch them, so passing them on causes rebuilds.
    for (name, _) in std::env::vars_os() {
        if ["CARGO_PKG_", "CARGO_MANIFEST_"].iter().any(|prefix| name.to_string_lossy().starts_with(prefix)) {
            command.env_remove(name);
        }
    }
    command
}

pub fn cargo() -> Command {
    command(std::env::var_os("CARGO").unwrap_or("cargo".into()))
}

pub fn run(command: &mut Command) -> Result<()> {
    command.stdout(Stdio::inherit());
    finish(command).map(drop)
}

/// What the program prints. Its errors go to the terminal.
pub fn output(command: &mut Command) -> Result<Vec<u8>> {
    finish(command.stdout(Stdio::piped()))
}

/// What the program prints, or nothing when it is absent or fails.
pub fn probe(command: &mut Command) -> Option<String> {
    let output = command.output().ok().filter(|output| output.status.success())?;
    Some(String::from_utf8_lossy(&output.stdout).trim().to_owned())
}

fn finish(command: &mut Command) -> Result<Vec<u8>> {
    let program = command.get_program().display().to_string();
    let output = command.stderr(Stdio::inherit()).output().with_context(|| format!("can't run {program}"))?;
    let first_argument = command.get_args().next().unwrap_or_default().display();
    ensure!(output.status.success(), "`{program} {first_argument}` failed ({})", output.status);
    Ok(output.stdout)
}
