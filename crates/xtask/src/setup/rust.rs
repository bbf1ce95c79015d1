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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stated_rust_version_builds_every_locked_package() {
        let mut tree = shell::cargo();
        tree.args(["metadata", "--format-version=1", "--locked", "--filter-platform=host-tuple"]);
        let metadata: serde_json::Value = serde_json::from_slice(&shell::output(&mut tree).unwrap()).unwrap();
        let minor = |version: &str| version.split('.').nth(1).unwrap().parse::<u32>().unwrap();
        for package in metadata["packages"].as_array().unwrap() {
            let needed = package["rust_version"].as_str().unwrap_or("1.0");
            assert!(
                minor(needed) <= minor(env!("CARGO_PKG_RUST_VERSION")),
                "{} needs {needed}",
                package["name"]
            );
        }
    }
}
