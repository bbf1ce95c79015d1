use std::process::Command;
use std::sync::Mutex;

use anyhow::{Context, Result, ensure};

use crate::{files, shell};

/// The bundler's own minimum.
const OLDEST_NODE: [u32; 2] = [20, 19];

/// Once a run: a second `npm ci` would delete tools that other threads are using.
pub fn packages() -> Result<()> {
    static INSTALLED: Mutex<bool> = Mutex::new(false);
    let mut installed = INSTALLED.lock().expect("installing doesn't panic");
    if !*installed {
        install()?;
        *installed = true;
    }
    Ok(())
}

fn install() -> Result<()> {
    let [major, minor] = OLDEST_NODE;
    let advice = format!("Install Node.js {major}.{minor} or newer, with npm (https://nodejs.org)");
    let version = shell::probe(shell::command("node").arg("--version"))
        .with_context(|| format!("Node.js is missing. {advice}"))?;
    let numbers = version.trim_start_matches('v').split('.').map_while(|number| number.parse::<u32>().ok());
    ensure!(numbers.ge(OLDEST_NODE), "Node.js {version} is too old. {advice}");

    super::install_once(&files::root().join("package-lock.json"), &files::root().join("node_modules"), || {
        let npm = which::which("npm").ok().with_context(|| format!("npm is missing. {advice}"))?;
        eprintln!("Installing the npm packages");
        shell::run(shell::command(npm).args([
            "ci",
            "--include=dev",
            "--no-audit",
            "--no-fund",
            "--loglevel=error",
        ]))
    })
}

/// A program from the npm packages.
pub fn tool(name: &str) -> Result<Command> {
    packages()?;
    let folder = files::root().join("node_modules").join(".bin");
    let program = which::which_in(name, Some(folder), files::root())
        .with_context(|| format!("{name} is missing from node_modules. Delete that folder and try again"))?;
    Ok(shell::command(program))
}
