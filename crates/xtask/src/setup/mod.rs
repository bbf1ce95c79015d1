//! Installs what a command needs when it first needs it, and names what it can't install.

pub mod node;
pub mod programs;
pub mod python;
pub mod rust;

use std::path::Path;

use anyhow::Result;

use crate::files;

/// Runs `install` unless `folder` was last installed from this same `list` of packages.
fn install_once(list: &Path, folder: &Path, install: impl FnOnce() -> Result<()>) -> Result<()> {
    let digest = files::sha256(files::read(list)?);
    let receipt = folder.join(".tiquira-installed");
    if files::read_text(&receipt).is_ok_and(|installed| installed == digest) {
        return Ok(());
    }
    install()?;
    files::write(&receipt, digest)
}
