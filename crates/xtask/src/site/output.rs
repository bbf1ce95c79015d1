//! Writes the site into a folder, replacing an earlier build and nothing else.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Result, bail};

use super::page::SITE_TAG;
use crate::files;

const INDEX: &str = "index.html";
const FOLDERS: [&str; 2] = ["app", "packs"];

/// Refuses a folder where the build would overwrite someone else's site.
pub fn check(out: &Path) -> Result<()> {
    if files::read_text(&out.join(INDEX)).is_ok_and(|page| page.contains(SITE_TAG)) {
        return Ok(());
    }
    if let Some(name) =
        FOLDERS.into_iter().chain([INDEX, "service-worker.js"]).find(|name| out.join(name).exists())
    {
        bail!("{} holds {name}, which is not from a Tiquira build. Choose another --out", out.display());
    }
    Ok(())
}

pub fn write(out: &Path, site: &BTreeMap<&String, &Vec<u8>>) -> Result<()> {
    // The page goes first so that `check` knows the folder even after an interrupted build.
    files::write(&out.join(INDEX), site[&INDEX.to_owned()])?;
    for (path, bytes) in site {
        files::write(&out.join(path), bytes)?;
    }
    for folder in FOLDERS {
        for entry in fs::read_dir(out.join(folder))? {
            let entry = entry?;
            if entry.path().is_file()
                && !site.contains_key(&format!("{folder}/{}", entry.file_name().display()))
            {
                fs::remove_file(entry.path())?;
            }
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::Files;

    fn site(version: u8) -> Files {
        let paths = [INDEX.to_owned(), format!("app/{version}.js"), format!("packs/{version}.bin")];
        paths.into_iter().map(|path| (path, SITE_TAG.into())).collect()
    }

    #[test]
    fn replaces_an_earlier_build_and_keeps_other_files() {
        let folder = tempfile::tempdir().unwrap();
        let out = folder.path();
        fs::write(out.join("CNAME"), "example.org").unwrap();
        for version in [1, 2] {
            check(out).unwrap();
            write(out, &site(version).iter().collect()).unwrap();
        }
        let present = ["CNAME", "app/1.js", "packs/1.bin", "app/2.js"].map(|path| out.join(path).exists());
        assert_eq!(present, [true, false, false, true]);
    }

    #[test]
    fn refuses_someone_elses_site() {
        for theirs in [INDEX, "app/main.js"] {
            let folder = tempfile::tempdir().unwrap();
            files::write(&folder.path().join(theirs), "mine").unwrap();
            assert!(check(folder.path()).unwrap_err().to_string().contains("--out"));
        }
    }
}
