//! Bundles the front end, with the scripts in crates/xtask/web.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use super::wasm::generated;
use crate::files::{self, Files};
use crate::{cache, setup, shell};

pub(super) fn script(name: &str) -> Result<Command> {
    let mut runner = setup::node::tool("jiti")?;
    runner.arg(format!("crates/xtask/web/{name}.ts"));
    Ok(runner)
}

/// Writes the fonts' subsets into www/generated, where the stylesheet finds them.
pub fn fonts() -> Result<()> {
    let digest = |path| files::read(&files::root().join(path)).map(files::sha256);
    let key = digest("crates/xtask/web/fonts.ts")? + &digest("package-lock.json")?;
    let folder = cache::folder("fonts", &key, |folder| shell::run(script("fonts")?.arg(folder)))?;
    for font in folder.read_dir()? {
        let font = font?;
        files::write(&generated(&font.file_name().to_string_lossy()), files::read(&font.path())?)?;
    }
    Ok(())
}

/// Reports the course's mistakes or, given a built site, puts the course into it.
pub fn course(path: &Path, site: Option<&Path>) -> Result<()> {
    let mut command = script("course")?;
    for given in [path].into_iter().chain(site) {
        command.arg(std::path::absolute(given)?);
    }
    ensure!(command.status()?.success(), "{} can't be used as a course", path.display());
    Ok(())
}

/// The running bundler. It ends when its input does.
pub struct Bundler {
    process: Child,
    answers: BufReader<ChildStdout>,
    folder: TempDir,
}

impl Bundler {
    pub fn start() -> Result<Self> {
        let folder = tempfile::tempdir()?;
        let mut command = script("bundle")?;
        let mut process = command.arg(folder.path()).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let answers = BufReader::new(process.stdout.take().expect("its output is piped"));
        Ok(Self { process, answers, folder })
    }

    /// The files as the sources now stand, by name.
    pub fn build(&mut self) -> Result<Files> {
        writeln!(self.process.stdin.as_mut().expect("its input is piped"))?;
        let mut answer = String::new();
        self.answers.read_line(&mut answer)?;
        let names: Option<Vec<String>> = serde_json::from_str(&answer).context("the bundler has stopped")?;
        let read = |name: String| Ok((name.clone(), files::read(&self.folder.path().join(name))?));
        names.context("the front end doesn't compile")?.into_iter().map(read).collect()
    }
}

impl Drop for Bundler {
    fn drop(&mut self) {
        self.process.wait().ok();
    }
}
