//! The data and sites that the tests and the benchmark run on, and the variables that name them.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use crate::packs::manifest::Manifest;
use crate::packs::{Sources, sources};
use crate::setup::programs::Program;
use crate::{cache, files, serve, setup, shell, site};

pub struct Fixtures {
    pub sources: Sources,
    variables: Vec<(String, OsString)>,
}

impl Fixtures {
    /// text8 comes from `text8`, else TIQUIRA_TEXT8, else an earlier download, else a new one if allowed.
    pub fn prepare(text8: Option<PathBuf>, may_download: bool) -> Result<Self> {
        let named = |name| Some(PathBuf::from(std::env::var_os(name).filter(|path| !path.is_empty())?));
        let text8 = text8.or_else(|| named("TIQUIRA_TEXT8"));
        let portuguese = sources::obtain("portuguese", named("TIQUIRA_PORTUGUESE").as_deref(), false)?;
        let text8 = sources::obtain("text8", text8.as_deref(), may_download)?
            .as_deref()
            .map(unpacked_text8)
            .transpose()?;
        let (glove, python, xtask) = (test_glove()?, setup::python::interpreter()?, std::env::current_exe()?);
        let paths = [
            ("TIQUIRA_GLOVE", Some(&glove)),
            ("TIQUIRA_TEXT8", text8.as_ref()),
            ("TIQUIRA_PORTUGUESE", portuguese.as_ref()),
            ("TIQUIRA_PYTHON", Some(&python)),
            ("TIQUIRA_XTASK", Some(&xtask)),
        ];
        let variables =
            paths.into_iter().filter_map(|(name, path)| Some((name.into(), path?.into()))).collect();
        Ok(Self { sources: Sources { glove: Some(glove), text8, portuguese }, variables })
    }

    pub fn add_program(&mut self, program: &Program) -> Result<()> {
        self.variables.push((program.variable.into(), program.path()?.into()));
        Ok(())
    }

    /// With GloVe, and with text8 and the Portuguese vectors if there are any.
    pub fn add_full_site(&mut self) -> Result<()> {
        self.variables.extend(serve_site("full", &self.sources)?);
        Ok(())
    }

    /// With the embedded packs only.
    pub fn add_starter_site(&mut self) -> Result<()> {
        self.variables.extend(serve_site("starter", &Sources::default())?);
        Ok(())
    }

    /// Runs a command with the variables set.
    pub fn run(&self, command: &mut std::process::Command) -> Result<()> {
        shell::run(
            command
                .env_remove("TIQUIRA_TEXT8")
                .env_remove("TIQUIRA_PORTUGUESE")
                .envs(self.variables.iter().cloned()),
        )
    }
}

/// Serves the site under a sub-path, as GitHub Pages does.
fn serve_site(name: &str, sources: &Sources) -> Result<[(String, OsString); 2]> {
    let sites = files::scratch("sites");
    site::build(sources, &sites.join(name))?;
    let url = format!("{}{name}/", serve::in_background(&sites)?);
    let variable = |suffix| format!("TIQUIRA_{}_{suffix}", name.to_uppercase());
    Ok([(variable("URL"), url.into()), (variable("DIR"), sites.join(name).into())])
}

/// Tests get plain text, however text8 was packed.
fn unpacked_text8(source: &Path) -> Result<PathBuf> {
    let unpack = |folder: &Path| files::write(&folder.join("text8"), sources::read(source, "text8")?);
    Ok(cache::folder("text8", &cache::stamp(source)?, unpack)?.join("text8"))
}

/// Written from a Python package, so that tests never depend on the download. Never used for a real site.
fn test_glove() -> Result<PathBuf> {
    let manifest = Manifest::read()?;
    let glove = manifest.download("glove")?;
    let folder = cache::folder("test-glove", &glove.content_sha256, |folder| {
        eprintln!("Writing the tests' copy of GloVe");
        let bytes = shell::output(setup::python::command()?.arg("tests/reference/print_glove.py"))?;
        ensure!(glove.is_published(&bytes), "the tests' copy of GloVe doesn't have the published digest");
        files::write(&folder.join(&glove.member), bytes)
    })?;
    Ok(folder.join(&glove.member))
}
