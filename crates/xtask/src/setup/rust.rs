use std::path::Path;

use anyhow::{Context, Result};

use crate::shell;

pub const WASM: &str = "wasm32-unknown-unknown";

pub fn wasm_target() -> Result<()> {
    let libraries =
        shell::probe(shell::command("rustc").args(["--print", "target-libdir", "--target", WASM]));
    if libraries.is_some_and(|folder| Path::new(&folder).is_dir()) {
        return Ok(());
    }
    shell::run(shell::command("rustup").args(["target", "add", WASM])).with_context(|| {
        format!(
            "Rust's {WASM} target is missing. Install Rust with rustup (https://rustup.rs), which adds it"
        )
    })
}

/// Makes `cargo SUBCOMMAND` available.
pub fn component(name: &str, subcommand: &str) -> Result<()> {
    if shell::probe(shell::cargo().args([subcommand, "--version"])).is_some() {
        return Ok(());
    }
    shell::run(shell::command("rustup").args(["component", "add", name])).with_context(|| {
        format!("{name} is missing. Install Rust with rustup (https://rustup.rs), which adds it")
    })
}
