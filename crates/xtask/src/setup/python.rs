use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};

use crate::{files, shell};

/// The interpreter of a virtual environment that holds tests/reference/requirements.txt.
pub fn interpreter() -> Result<PathBuf> {
    let folder = files::scratch("venv");
    let python =
        if cfg!(windows) { folder.join("Scripts").join("python.exe") } else { folder.join("bin/python") };
    let requirements = files::root().join("tests/reference/requirements.txt");
    super::install_once(&requirements, &folder, || {
        let mut system = system_python()?;
        eprintln!("Installing the Python packages");
        shell::run(system.args(["-m", "venv", "--clear"]).arg(&folder))
            .context("Python can't make a virtual environment. On Debian and Ubuntu, install python3-venv")?;
        let install =
            ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-compile", "-r"];
        shell::run(shell::command(&python).args(install).arg(&requirements))
    })?;
    Ok(python)
}

pub fn command() -> Result<Command> {
    Ok(shell::command(interpreter()?))
}

/// Minor versions of Python 3 for which gensim publishes wheels.
const SUPPORTED: RangeInclusive<u32> = 11..=13;

fn system_python() -> Result<Command> {
    let minor_version = |words: &[String]| {
        let print = ["-c", "import sys; print(sys.version_info.minor)"];
        shell::probe(shell::command(&words[0]).args(&words[1..]).args(print))?.parse().ok()
    };
    let words = choose(minor_version)?;
    let mut python = shell::command(&words[0]);
    python.args(&words[1..]);
    Ok(python)
}

/// The first command, with its arguments, that starts a supported Python. `py` is the launcher on Windows.
fn choose(minor_version: impl Fn(&[String]) -> Option<u32>) -> Result<Vec<String>> {
    let by_version = SUPPORTED.rev().flat_map(|minor| [format!("python3.{minor}"), format!("py -3.{minor}")]);
    let commands = ["python3".into(), "python".into()].into_iter().chain(by_version);
    let (oldest, newest) = SUPPORTED.into_inner();
    commands
        .map(|command| command.split(' ').map(String::from).collect::<Vec<_>>())
        .find(|words| minor_version(words).is_some_and(|minor| SUPPORTED.contains(&minor)))
        .with_context(|| {
            format!(
                "gensim needs Python 3.{oldest} to 3.{newest}, and none is on PATH. Install one beside any other \
                 (https://www.python.org/downloads/)"
            )
        })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn passes_over_a_python_that_gensim_lacks() {
        let with = |other: &'static str| {
            choose(
                move |words| {
                    if words.join(" ") == other { Some(12) } else { (words == ["python3"]).then_some(14) }
                },
            )
        };
        assert_eq!(with("python3.12").unwrap(), ["python3.12"]);
        assert_eq!(with("py -3.12").unwrap(), ["py", "-3.12"]);
        assert!(with("none").unwrap_err().to_string().contains("Python 3.11 to 3.13"));
    }
}
