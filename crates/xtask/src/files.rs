//! The repository's folders, and file operations whose errors name the file.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use flate2::Compression;
use flate2::read::MultiGzDecoder;
use flate2::write::GzEncoder;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// The site's files, by their path from the page.
pub type Files = BTreeMap<String, Vec<u8>>;

/// A file as the page knows it, which is enough to tell it from whatever else a host may send.
#[derive(Serialize, Deserialize, Clone)]
pub struct SiteFile {
    pub path: String,
    pub bytes: usize,
    sha256: String,
}

impl SiteFile {
    pub fn at(path: &str, bytes: &[u8]) -> Self {
        Self { path: path.into(), bytes: bytes.len(), sha256: sha256(bytes) }
    }

    pub fn named_by_content(stem: &str, ending: &str, bytes: &[u8]) -> Self {
        Self::at(&format!("{stem}-{}.{ending}", short_digest(bytes)), bytes)
    }
}

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("xtask is in crates/xtask")
}

pub fn asset(name: &str) -> PathBuf {
    root().join("assets").join(name)
}

pub fn target() -> PathBuf {
    root().join(std::env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

/// A place for what xtask makes and can make again.
pub fn scratch(name: &str) -> PathBuf {
    target().join("tiquira").join(name)
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("can't read {}", path.display()))
}

pub fn read_text(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("can't read {}", path.display()))
}

pub fn create_folder(path: &Path) -> Result<()> {
    fs::create_dir_all(path).with_context(|| format!("can't create {}", path.display()))
}

/// A file that already holds these bytes is left alone, so that nothing takes it for changed.
pub fn write(path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    if fs::read(path).is_ok_and(|before| before == bytes.as_ref()) {
        return Ok(());
    }
    path.parent().map_or(Ok(()), create_folder)?;
    fs::write(path, bytes).with_context(|| format!("can't write {}", path.display()))
}

pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("writing to memory can't fail")
}

pub fn gunzip(bytes: &[u8]) -> io::Result<Vec<u8>> {
    let mut plain = Vec::new();
    MultiGzDecoder::new(bytes).read_to_end(&mut plain)?;
    Ok(plain)
}

pub fn sha256(bytes: impl AsRef<[u8]>) -> String {
    Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}

/// Enough of a digest to tell a file's versions apart in its name.
pub fn short_digest(bytes: impl AsRef<[u8]>) -> String {
    sha256(bytes)[..12].to_owned()
}

pub fn megabytes(bytes: usize) -> String {
    format!("{:.1} MB", bytes as f64 / 1e6)
}

#[cfg(test)]
pub fn zip(members: impl IntoIterator<Item = (impl ToString, impl AsRef<[u8]>)>) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(io::Cursor::new(Vec::new()));
    for (name, bytes) in members {
        archive.start_file(name.to_string(), zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(bytes.as_ref()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}
