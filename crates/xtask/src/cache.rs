//! Keeps the results of slow build steps, a folder for each set of inputs.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::files;

/// Enough for the site, the test sites and the benchmark not to evict each other.
const KEPT: usize = 4;

/// The folder that `make` filled for `key`. It appears whole or not at all.
pub fn folder(step: &str, key: &str, make: impl FnOnce(&Path) -> Result<()>) -> Result<PathBuf> {
    let parent = files::scratch("cache").join(step);
    let folder = parent.join(files::short_digest(key));
    if folder.is_dir() {
        return Ok(folder);
    }
    files::create_folder(&parent)?;
    let draft = tempfile::tempdir_in(&parent)?;
    make(draft.path())?;
    // The rename fails when a build running beside this one has just made the same folder.
    if let Err(error) = fs::rename(draft.path(), &folder)
        && !folder.is_dir()
    {
        return Err(error).with_context(|| format!("can't create {}", folder.display()));
    }
    evict_oldest(&parent)?;
    Ok(folder)
}

/// Changes when the file does, without reading it.
pub fn stamp(file: &Path) -> Result<String> {
    let metadata = fs::metadata(file).with_context(|| format!("can't read {}", file.display()))?;
    Ok(format!("{} {} {:?}\n", file.display(), metadata.len(), metadata.modified()?))
}

fn evict_oldest(parent: &Path) -> Result<()> {
    let mut folders: Vec<_> = fs::read_dir(parent)?
        .flatten()
        .filter_map(|entry| Some((entry.metadata().ok()?.modified().ok()?, entry.path())))
        .collect();
    folders.sort();
    for (_, folder) in folders.iter().rev().skip(KEPT) {
        // One that another build holds open goes next time.
        fs::remove_dir_all(folder).ok();
    }
    Ok(())
}
