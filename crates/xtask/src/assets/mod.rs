//! Rebuilds the embedded packs from their sources.

mod starter;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::packs::manifest::{self, Manifest};
use crate::{files, setup, shell};

pub fn rebuild(name: &str, nltk_data: Option<PathBuf>) -> Result<()> {
    let manifest = Manifest::read()?;
    let embedded = manifest.embedded(name)?;
    let bytes = match name {
        "starter" => starter::build()?,
        "machado" => recipe(name, Some(&machado_folder(nltk_data)?))?,
        "questions-pt" => recipe(name, Some(&manifest.embedded("machado")?.path()))?,
        _ => recipe(name, None)?,
    };
    let digest = files::sha256(&bytes);
    if digest == embedded.sha256 && embedded.read().is_ok() {
        println!("assets/{} is unchanged", embedded.file);
        return Ok(());
    }
    let gzipped = files::gzip(&bytes);
    files::write(&embedded.path(), &gzipped)?;
    let manifest_path = files::asset(manifest::FILE);
    files::write(&manifest_path, files::read_text(&manifest_path)?.replace(&embedded.sha256, &digest))?;
    println!("Wrote assets/{} ({}) and its digest", embedded.file, files::megabytes(gzipped.len()));
    Ok(())
}

/// What the pack's script in assets/recipes prints.
fn recipe(name: &str, input: Option<&Path>) -> Result<Vec<u8>> {
    let script = files::asset("recipes").join(name.replace('-', "_")).with_extension("py");
    shell::output(setup::python::command()?.arg(script).args(input))
}

fn machado_folder(nltk_data: Option<PathBuf>) -> Result<PathBuf> {
    let nltk_data = nltk_data.or_else(|| Some(std::env::var_os("NLTK_DATA")?.into()));
    let folder = nltk_data.map(|folder| folder.join("corpora/machado")).filter(|folder| folder.is_dir()).context(
        "Machado's texts are missing. Run `micromamba create -p FOLDER -c conda-forge --no-deps nltk_data`, \
         then pass `--nltk-data FOLDER/lib/nltk_data`",
    )?;
    Ok(std::path::absolute(folder)?)
}
