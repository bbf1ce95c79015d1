//! assets/packs.toml: the source, digest and licence of every pack.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use crate::download::Download;
use crate::files;

pub const FILE: &str = "packs.toml";

#[derive(Deserialize)]
pub struct Manifest {
    #[serde(rename = "pack")]
    pub entries: Vec<Entry>,
}

#[derive(Deserialize)]
pub struct Entry {
    #[serde(flatten)]
    pub about: About,
    #[serde(flatten)]
    pub source: Source,
}

/// What the page says about a pack.
#[derive(Deserialize, Serialize, Clone)]
pub struct About {
    pub name: String,
    pub kind: Kind,
    pub title: String,
    pub language: String,
    pub origin: String,
    pub credit: String,
    pub licence: String,
}

#[derive(Deserialize, Serialize, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Vectors,
    Corpus,
    Questions,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Source {
    Download(Download),
    Embedded(Embedded),
}

#[derive(Deserialize)]
pub struct Embedded {
    /// A gzipped file in assets/.
    pub file: String,
    /// Of its uncompressed bytes.
    pub sha256: String,
}

impl Manifest {
    pub fn read() -> Result<Self> {
        toml::from_str(&files::read_text(&files::asset(FILE))?)
            .with_context(|| format!("assets/{FILE} is wrong"))
    }

    pub fn download(&self, name: &str) -> Result<&Download> {
        match self.source(name) {
            Some(Source::Download(download)) => Ok(download),
            _ => anyhow::bail!("assets/{FILE} has no download named {name}"),
        }
    }

    pub fn embedded(&self, name: &str) -> Result<&Embedded> {
        match self.source(name) {
            Some(Source::Embedded(embedded)) => Ok(embedded),
            _ => anyhow::bail!("assets/{FILE} has no embedded pack named {name}"),
        }
    }

    fn source(&self, name: &str) -> Option<&Source> {
        self.entries.iter().find(|entry| entry.about.name == name).map(|entry| &entry.source)
    }
}

impl Embedded {
    pub fn path(&self) -> PathBuf {
        files::asset(&self.file)
    }

    pub fn read(&self) -> Result<Vec<u8>> {
        let bytes = files::gunzip(&files::read(&self.path())?).unwrap_or_default();
        ensure!(
            files::sha256(&bytes) == self.sha256,
            "assets/{} doesn't match its digest in assets/{FILE}. Restore it, or run `cargo xtask assets`",
            self.file
        );
        Ok(bytes)
    }
}
