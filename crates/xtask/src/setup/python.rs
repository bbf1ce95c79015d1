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
        let system = system_python()?;
        eprintln!("Installing the Python packages");
        shell::run(shell::command(system).args(["-m", "venv", "--clear"]).arg(&folder))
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

fn system_python() -> Result<&'static str> {
    let is_recent = "import sys; sys.exit(sys.version_info < (3, 11))";
    ["python3", "python", "python3.13", "python3.12", "python3.11", "py"]
        .into_iter()
        .find(|name| shell::probe(shell::command(name).args(["-c", is_recent])).is_some())
        .context("Python 3.11 or newer is missing. Install it (https://www.python.org/downloads/)")
}
