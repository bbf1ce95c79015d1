//! The stages of `cargo xtask test`.

use std::time::Instant;

use anyhow::{Result, bail, ensure};

use crate::fixtures::Fixtures;
use crate::packs::sources::DOWNLOADED;
use crate::setup::{self, node, programs, python};
use crate::site::wasm;
use crate::{files, shell};

/// Runs every chosen stage, even after one fails. With `specs` alone, only the browser runs.
pub fn run(chosen: &[String], specs: &[String]) -> Result<()> {
    let stages: [(&str, &dyn Fn() -> Result<()>); 8] = [
        ("rustfmt", &rustfmt),
        ("clippy", &clippy),
        ("biome", &biome),
        ("tsc", &tsc),
        ("ruff", &ruff),
        ("mypy", &mypy),
        ("rust", &rust_tests),
        ("browser", &|| browser_tests(specs)),
    ];
    let names = stages.map(|(name, _)| name);
    if let Some(unknown) = chosen.iter().find(|name| !names.contains(&name.as_str())) {
        bail!("there is no stage named {unknown}. The stages are {}", names.join(", "));
    }
    let everything = chosen.is_empty() && specs.is_empty();
    let is_chosen = |name: &str| {
        everything || chosen.iter().any(|stage| stage == name) || (name == "browser" && !specs.is_empty())
    };

    let (mut summary, mut failed) = (String::new(), Vec::new());
    for (name, stage) in stages.into_iter().filter(|(name, _)| is_chosen(name)) {
        eprintln!("\n── {name}");
        let start = Instant::now();
        let passed = stage().inspect_err(|error| eprintln!("error: {error:#}")).is_ok();
        summary += &format!(
            "\n{name:8} {:6} {:4} s",
            if passed { "ok" } else { "FAILED" },
            start.elapsed().as_secs()
        );
        failed.extend((!passed).then_some(name));
    }
    eprintln!("{summary}");
    ensure!(failed.is_empty(), "to repeat what failed: cargo xtask test {}", failed.join(" "));
    Ok(())
}

fn rustfmt() -> Result<()> {
    setup::rust::component("rustfmt", "fmt")?;
    shell::run(shell::cargo().args(["fmt", "--all", "--check"]))
}

fn clippy() -> Result<()> {
    setup::rust::component("clippy", "clippy")?;
    setup::rust::wasm_target()?;
    let strict = ["--", "-D", "warnings"];
    shell::run(shell::cargo().args(["clippy", "--quiet", "--all-targets"]).args(NATIVE).args(strict))?;
    shell::run(shell::cargo().args(["clippy", "--quiet"]).args(wasm::cargo_selection()).args(strict))
}

/// The crates that run outside the browser. Adding the others would change features, and compile twice.
const NATIVE: [&str; 4] = ["--package", "tiquira-core", "--package", "xtask"];

fn biome() -> Result<()> {
    shell::run(node::tool("biome")?.args(["check", "--error-on-warnings"]))
}

fn tsc() -> Result<()> {
    // The front end imports the types that are generated from Rust.
    wasm::build()?;
    [".", "crates/xtask/web"]
        .into_iter()
        .try_for_each(|project| shell::run(node::tool("tsc")?.args(["--project", project])))
}

fn ruff() -> Result<()> {
    shell::run(python::command()?.args(["-m", "ruff", "format", "--check", "assets", "tests"]))?;
    shell::run(python::command()?.args(["-m", "ruff", "check", "assets", "tests"]))
}

fn mypy() -> Result<()> {
    ["linux", "win32"].into_iter().try_for_each(|platform| {
        let cache = files::scratch("mypy").join(platform);
        shell::run(python::command()?.args(["-m", "mypy", "--platform", platform, "--cache-dir"]).arg(cache))
    })
}

fn lacking(fixtures: &Fixtures) -> impl Iterator<Item = &'static str> {
    DOWNLOADED.into_iter().filter(|pack| fixtures.sources.get(pack).is_none())
}

fn fixtures() -> Result<Fixtures> {
    let fixtures = Fixtures::prepare(None, false)?;
    for pack in lacking(&fixtures) {
        let variable = pack.to_uppercase();
        eprintln!("Skipping the tests that need {pack}: set TIQUIRA_{variable}, or let a build download it");
    }
    Ok(fixtures)
}

/// Tests that need data or Python are marked `#[ignore]`, so plain `cargo test` passes: that runs first.
/// Those that need text8 or the Portuguese vectors have that pack in their name.
fn rust_tests() -> Result<()> {
    let test = || {
        let mut cargo = shell::cargo();
        cargo.args(["test", "--quiet", "--no-fail-fast"]).args(NATIVE);
        cargo
    };
    let plain = shell::run(test().env_remove("TIQUIRA_TEXT8"));
    let fixtures = fixtures()?;
    let skipped = lacking(&fixtures).map(|pack| format!("--skip={pack}"));
    fixtures.run(test().args(["--tests", "--", "--ignored"]).args(skipped)).and(plain)
}

fn browser_tests(specs: &[String]) -> Result<()> {
    let mut fixtures = fixtures()?;
    fixtures.add_program(&programs::CHROMIUM)?;
    fixtures.add_program(&programs::FIREFOX)?;
    for program in programs::ON_LINUX.iter().filter(|_| cfg!(target_os = "linux")) {
        fixtures.add_program(program)?;
    }
    fixtures.add_full_site()?;
    fixtures.add_starter_site()?;
    fixtures.run(node::tool("playwright")?.arg("test").args(specs))
}
