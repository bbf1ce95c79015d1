//! Bundles the front end with esbuild.

use std::collections::BTreeMap;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use serde::Deserialize;

use crate::files::{self, Files};
use crate::{setup, shell};

const ENTRY: &str = "www/main.tsx";

/// The app as ES modules. Paths are relative to the page, and change with the content.
pub struct Modules {
    pub scripts: Files,
    pub entry: String,
    /// What the entry imports at once, which the page can fetch beside it.
    pub eager: Vec<String>,
    pub style: String,
}

#[derive(Deserialize)]
struct Metafile {
    outputs: BTreeMap<String, Output>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Output {
    entry_point: Option<String>,
    css_bundle: Option<String>,
    imports: Vec<Import>,
}

#[derive(Deserialize)]
struct Import {
    path: String,
    kind: String,
}

fn esbuild(entry: &str) -> Result<Command> {
    let mut esbuild = setup::node::tool("esbuild")?;
    esbuild.args([entry, "--bundle", "--minify", "--target=es2022", "--charset=utf8", "--loader:.txt=text"]);
    // wasm-bindgen's glue mentions import.meta on a path that we never take.
    esbuild.args(["--log-level=warning", "--log-override:empty-import-meta=silent"]);
    Ok(esbuild)
}

/// One classic script, as workers and pages opened from a file need. Its CSS is left out.
pub fn script(entry: &str) -> Result<String> {
    Ok(String::from_utf8(shell::output(esbuild(entry)?.args(["--format=iife", "--loader:.css=empty"]))?)?)
}

pub fn app_script() -> Result<String> {
    script(ENTRY)
}

pub fn app_modules() -> Result<Modules> {
    let folder = tempfile::tempdir()?;
    let metafile = folder.path().join("meta.json");
    shell::run(
        esbuild(ENTRY)?
            .args(["--format=esm", "--splitting", "--entry-names=[name]-[hash]"])
            .arg(format!("--outdir={}", folder.path().display()))
            .arg(format!("--metafile={}", metafile.display())),
    )?;
    let Metafile { outputs } = serde_json::from_slice(&files::read(&metafile)?)?;
    let built = |output: &str| folder.path().join(Path::new(output).file_name().unwrap_or_default());
    let published = |output: &str| format!("app/{}", output.rsplit('/').next().unwrap_or(output));

    let is_main = |output: &Output| output.entry_point.as_deref() == Some(ENTRY);
    let (entry, main) =
        outputs.iter().find(|(_, output)| is_main(output)).context("esbuild wrote no entry")?;
    let eager = main.imports.iter().filter(|import| import.kind == "import-statement");
    // The entry's stylesheet already holds the CSS of every lazy chunk.
    let style = main.css_bundle.as_deref().context("esbuild wrote no stylesheet")?;
    let scripts = outputs.keys().filter(|output| output.ends_with(".js"));
    Ok(Modules {
        scripts: scripts
            .map(|output| Ok((published(output), files::read(&built(output))?)))
            .collect::<Result<_>>()?,
        entry: published(entry),
        eager: eager.map(|import| published(&import.path)).collect(),
        style: files::read_text(&built(style))?,
    })
}
