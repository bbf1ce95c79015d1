//! Downloads a pack's source. A file enters the cache only whole and with the right digest.

pub mod remote_file;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use tempfile::NamedTempFile;
use zip::ZipArchive;

use crate::files;

#[derive(Clone, Copy)]
pub struct Patience {
    /// How long a server may take to answer before the build goes on without it.
    answer: Duration,
    /// Before the second attempt. Each later pause is twice the one before.
    first_pause: Duration,
}

pub const PATIENCE: Patience =
    Patience { answer: Duration::from_secs(6), first_pause: Duration::from_secs(1) };

const ATTEMPTS: u32 = 5;

impl Patience {
    fn retry<T>(
        self,
        may_pass: fn(&io::Error) -> bool,
        mut attempt: impl FnMut() -> io::Result<T>,
    ) -> io::Result<T> {
        for failures in 0..ATTEMPTS - 1 {
            match attempt() {
                Err(error) if may_pass(&error) => std::thread::sleep(self.first_pause * 2u32.pow(failures)),
                outcome => return outcome,
            }
        }
        attempt()
    }
}

#[derive(Deserialize, Default)]
#[serde(default, deny_unknown_fields)]
pub struct Download {
    /// A zip archive.
    pub url: String,
    pub member: String,
    pub digest_of: DigestOf,
    /// Any one of these is right.
    pub sha256: Vec<String>,
    /// Recognises a copy that was saved another way.
    pub content_sha256: String,
    /// The digests of several members, by the ends of their paths.
    pub parts: BTreeMap<String, String>,
}

/// What the published digest covers, and so what is transferred and cached.
#[derive(Deserialize, Clone, Copy, Default)]
#[serde(rename_all = "lowercase")]
pub enum DigestOf {
    #[default]
    Archive,
    Member,
    /// The whole archive is kept, and some of its members are checked.
    Parts,
}

impl Download {
    /// The name that the archive is published under.
    pub fn file_name(&self) -> &str {
        self.url.rsplit('/').next().unwrap_or_default()
    }

    /// The result of an earlier download, if it is still intact.
    pub fn cached(&self, cache: &Path) -> Option<PathBuf> {
        let path = self.path_in(cache);
        self.is_published(&files::read(&path).ok()?).then_some(path)
    }

    /// The error is one line, which names `flag` as the other way to supply the file.
    pub fn fetch(&self, cache: &Path, flag: &str, patience: Patience) -> Result<PathBuf, String> {
        self.cached(cache).map_or_else(|| self.transfer(cache, patience), Ok).map_err(|error| {
            let host = self.url.split('/').nth(2).unwrap_or(&self.url);
            let cause = error.root_cause().to_string().replace('\n', " ");
            format!("Couldn't download {} from {host} ({cause}); supply it with {flag} PATH", self.member)
        })
    }

    pub fn is_published(&self, bytes: &[u8]) -> bool {
        match self.digest_of {
            DigestOf::Parts => self.parts_of(bytes).is_ok_and(|parts| self.has_parts(&parts)),
            _ => self.sha256.contains(&files::sha256(bytes)),
        }
    }

    pub fn parts_of(&self, archive: &[u8]) -> Result<BTreeMap<&str, Vec<u8>>> {
        let mut archive =
            ZipArchive::new(io::Cursor::new(archive)).context("the archive is damaged or cut off")?;
        let mut parts = BTreeMap::new();
        for part in self.parts.keys() {
            let name = archive.file_names().flatten().find(|name| Path::new(&**name).ends_with(part));
            let name = name.with_context(|| format!("the archive doesn't hold {part}"))?.to_string();
            archive.by_name(&name)?.read_to_end(parts.entry(part.as_str()).or_default())?;
        }
        Ok(parts)
    }

    pub fn has_parts(&self, parts: &BTreeMap<&str, Vec<u8>>) -> bool {
        let is_right = |(name, digest): (&String, &String)| {
            parts.get(name.as_str()).is_some_and(|bytes| files::sha256(bytes) == *digest)
        };
        self.parts.iter().all(is_right)
    }

    fn path_in(&self, cache: &Path) -> PathBuf {
        match self.digest_of {
            DigestOf::Archive | DigestOf::Parts => cache.join(format!("{}.zip", self.member)),
            DigestOf::Member => cache.join(&self.member),
        }
    }

    fn transfer(&self, cache: &Path, patience: Patience) -> Result<PathBuf> {
        let announce = || eprintln!("Downloading {}, once (--no-download skips this)", self.member);
        let received = cache.join(format!("{}.part", self.member));
        let mut remote =
            Watched { remote: remote_file::open(&self.url, &received, patience, announce)?, failed: false };
        let bytes = self.extract(&mut remote);
        // What arrived is kept for the next build only if the transfer broke off: it may be what is wrong.
        if !remote.failed {
            fs::remove_dir_all(received).ok();
        }
        let bytes = bytes?;
        ensure!(self.is_published(&bytes), "its SHA-256 is not the published one");

        files::create_folder(cache)?;
        let mut draft = NamedTempFile::new_in(cache)?;
        draft.write_all(&bytes)?;
        let path = self.path_in(cache);
        draft.persist(&path).context("can't save the download")?;
        Ok(path)
    }

    fn extract(&self, mut remote: impl Read + Seek) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        match self.digest_of {
            DigestOf::Archive | DigestOf::Parts => remote.read_to_end(&mut bytes)?,
            DigestOf::Member => ZipArchive::new(remote)?.by_name(&self.member)?.read_to_end(&mut bytes)?,
        };
        Ok(bytes)
    }
}

/// Tells a failure of the transfer from a failure to make sense of what it brought.
struct Watched {
    remote: Box<dyn remote_file::ReadSeek>,
    failed: bool,
}

impl Read for Watched {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.remote.read(buffer).inspect_err(|_| self.failed = true)
    }
}

impl Seek for Watched {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.remote.seek(to)
    }
}
